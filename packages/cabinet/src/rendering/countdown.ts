import type { RunManager } from '@lilypad-arcade/runs';
import type { ReactiveControllerHost } from 'lit';

const COUNTS = 3;
const TICKS_PER_COUNT = 30;

/** Holds a resumed run still for a short count, in which the player finds the ball. */
export class Countdown {
  readonly #host: ReactiveControllerHost;
  #ticksLeft = 0;

  constructor(host: ReactiveControllerHost, runs: RunManager) {
    this.#host = host;
    runs.subscribe(({ type }) => {
      const counts = type === 'resume' && !runs.rewinding && !runs.config.debug;
      if (counts) this.#ticksLeft = COUNTS * TICKS_PER_COUNT;
      else if (type !== 'change') this.#ticksLeft = 0;
    });
  }

  /** The number to show, or 0. */
  get count(): number {
    return Math.ceil(this.#ticksLeft / TICKS_PER_COUNT);
  }

  /** Takes the place of a tick, unless the count is over. A slowed game's ticks are longer. */
  step(speed: number): boolean {
    const { count } = this;
    this.#ticksLeft = Math.max(0, this.#ticksLeft - 1 / speed);
    if (this.count !== count) this.#host.requestUpdate();
    return count > 0;
  }
}
