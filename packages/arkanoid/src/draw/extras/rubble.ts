import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import type { Point } from '@lilypad-arcade/geometry';
import type { Sparks } from '../sparks.js';
import { GOLD, type Tones } from '../tones.js';

/** How many bricks in quick succession get their full effect, and how many get a few shards. */
const FULL_EFFECTS = 3;
const SLIGHT_EFFECTS = 24;
const CROWD_HALF_LIFE_SECONDS = 0.4;
const TALLY_SECONDS = 0.6;

/** Stands in for the effects of bricks that come too thick to have one each. */
export class Rubble {
  readonly #sparks: Sparks;
  /** About how many things were struck lately. */
  #crowd = 0;
  #tally: (Point & { points: number; age: number }) | undefined;

  constructor(sparks: Sparks) {
    this.#sparks = sparks;
  }

  /** Counts a hit, and says whether it is one of too many. */
  isCrowded(): boolean {
    return ++this.#crowd > FULL_EFFECTS;
  }

  /** Throws a few shards, and adds the points to one label for many bricks. */
  add({ x, y, points }: Point & { points: number }, tones: Tones): void {
    if (this.#crowd < SLIGHT_EFFECTS) this.#sparks.shatter({ x, y }, tones, 3, 170, 0.6);
    const { age = 0, points: earlier = 0 } = this.#tally ?? {};
    this.#tally = { x, y, age, points: earlier + points };
  }

  /** Call it once a frame. */
  update({ elapsedSeconds }: Frame): void {
    this.#crowd *= 0.5 ** (elapsedSeconds / CROWD_HALF_LIFE_SECONDS);
    const tally = this.#tally;
    if (!tally || (tally.age += elapsedSeconds) < TALLY_SECONDS) return;
    if (tally.points > 0) this.#sparks.label(`+${tally.points}`, tally, GOLD[0], 14);
    this.#tally = undefined;
  }
}
