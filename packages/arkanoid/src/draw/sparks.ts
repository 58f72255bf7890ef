import { fillBox, Particles, type Frame } from '@lilypad-arcade/cabinet/drawing';
import type { Box, Point } from '@lilypad-arcade/geometry';
import { WORLD } from '../rules/state.js';
import { BRICK_ART } from './content/bricks.js';
import { glowSprite } from './glow.js';
import { INK, SILVER, type Tones } from './tones.js';

/** A brief effect; `progress` runs from 0 to 1 over its `seconds`. */
interface Pulse {
  age: number;
  seconds: number;
  /** Whether it is left out under reduced motion. */
  decorative: boolean;
  draw(frame: Frame, progress: number): void;
}

/** The colours of the campaign's bricks. */
export const CONFETTI = Object.values(BRICK_ART).map(({ tones: [, body] }) => body);

const SIDE_GLOW = glowSprite('#7fe4ff', 30, 130);
const TOP_GLOW = glowSprite('#7fe4ff', 130, 30);

/** The shards, glows and labels that effects are made of. */
export class Sparks {
  readonly #particles = new Particles();
  /** Apart, so that no shard covers one. */
  readonly #labels = new Particles();
  readonly #gravity: number;
  #pulses: Pulse[] = [];

  /** Shards fall with `gravity`, which is downward and per second per second. */
  constructor(gravity: number = 480) {
    this.#gravity = gravity;
  }

  draw(frame: Frame): void {
    this.#pulses = this.#pulses.filter(
      (pulse) => (pulse.age += frame.elapsedSeconds) < pulse.seconds,
    );
    for (const pulse of this.#pulses) {
      if (!pulse.decorative || !frame.reducedMotion) pulse.draw(frame, pulse.age / pulse.seconds);
    }
    this.#particles.draw(frame);
    this.#labels.draw(frame);
  }

  pulse(seconds: number, draw: Pulse['draw']): void {
    this.#pulses.push({ age: 0, seconds, decorative: true, draw });
  }

  /** A pulse that tells the player something, and so shows under reduced motion too. */
  notice(seconds: number, draw: Pulse['draw']): void {
    this.#pulses.push({ age: 0, seconds, decorative: false, draw });
  }

  label(text: string | number, { x, y }: Point, colour: string, size = 11): void {
    this.#labels.label(`${text}`, x, y, {
      size,
      colour,
      outline: INK,
      maxWidth: WORLD.width - 2 * size,
    });
  }

  shatter(
    at: Point,
    colours: readonly string[],
    count: number,
    speed: number,
    seconds = 0.8,
    size = 11,
  ): void {
    const look = { shape: 'shard', size, gravity: this.#gravity } as const;
    this.#particles.burst({ ...at, ...look, colours, count, speed, seconds });
  }

  smash(brick: Box, colours: Tones): void {
    this.outline(brick, colours[0], 9);
    for (const side of [-1, 1]) {
      this.shatter({ x: brick.x + (side * brick.width) / 4, y: brick.y }, colours, 6, 130);
    }
  }

  crack(brick: Box): void {
    this.outline(brick, '#fff', 2);
    this.shatter(brick, SILVER, 4, 90);
  }

  /** The afterimage of a struck brick, which swells by `growth` as it fades. */
  outline({ x, y, width, height }: Box, colour: string, growth: number): void {
    this.pulse(0.2, ({ context }, progress) => {
      const swell = growth * progress;
      context.globalAlpha = 0.7 * (1 - progress);
      fillBox(context, colour, x, y, width + swell, height + swell, 4);
      context.globalAlpha = 1;
    });
  }

  /** The walls are the world's edges, and show only where they are struck. */
  lightWall({ x, y }: Point): void {
    const onTop = y < Math.min(x, WORLD.width - x);
    const sideX = x < WORLD.width / 2 ? 0 : WORLD.width;
    this.pulse(0.4, ({ stamp }, progress) => {
      const pose = { opacity: 1 - progress };
      if (onTop) stamp(TOP_GLOW, x, 0, pose);
      else stamp(SIDE_GLOW, sideX, y, pose);
    });
  }
}
