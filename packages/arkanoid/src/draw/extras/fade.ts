import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import { clamp } from '@lilypad-arcade/geometry';

/** Follows a switch smoothly, so that what it shows never blinks. */
export class Fade {
  readonly #seconds: number;
  #level: number | undefined;

  constructor(seconds: number) {
    this.#seconds = seconds;
  }

  /** From 0, off, to 1, on. Call it once a frame. It starts where the switch is. */
  follow(on: boolean, { elapsedSeconds }: Frame): number {
    const step = (on ? elapsedSeconds : -elapsedSeconds) / this.#seconds;
    return (this.#level = clamp((this.#level ?? Number(on)) + step, 0, 1));
  }
}
