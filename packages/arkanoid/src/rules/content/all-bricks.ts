import type { BrickHooks } from '../effects/effect.js';
import { lightFuse } from '../effects/fuses.js';
import { heal, sow } from '../effects/regrowth.js';
import { BRICKS, plainBrick, type BrickEntry } from './bricks.js';
import type { BrickKind } from './kinds.js';

/** A brick's entry, with all that the campaign's bricks never do. */
export interface FullBrickEntry extends BrickEntry, BrickHooks {
  /** It is unseen until it has been damaged. */
  veiled?: boolean;
  /** Though it is a wall, an energy ball breaks it. */
  melts?: boolean;
  /** A ball leaves it at a random angle. */
  scatters?: boolean;
}

const POINTS_PER_HIT = 80;
const HEALED_HITS = 3;
const SOFT_WALL: FullBrickEntry = { breakable: false, hits: 1, points: 200, melts: true };

function toughBrick(hits: number): FullBrickEntry {
  return { breakable: true, hits, points: hits * POINTS_PER_HIT };
}

function healingBrick(hits: number): FullBrickEntry {
  return {
    ...toughBrick(hits),
    lay: () => ({ strength: HEALED_HITS, damage: HEALED_HITS - hits, restTicks: 0 }),
    onTick: heal,
  };
}

/** Every brick, by its symbol. */
export const ALL_BRICKS: Readonly<Record<BrickKind, FullBrickEntry>> = {
  ...BRICKS,
  K: plainBrick(50),
  1: toughBrick(1),
  2: toughBrick(2),
  3: toughBrick(3),
  V: { ...toughBrick(4), veiled: true },
  H: healingBrick(1),
  I: healingBrick(2),
  J: healingBrick(3),
  '*': { ...plainBrick(100), onBreak: ({ state }, { cell }) => lightFuse(state, cell) },
  '!': { ...plainBrick(100), onBreak: (play, { cell }) => sow(play, cell, 'G') },
  '=': SOFT_WALL,
  '@': { ...SOFT_WALL, scatters: true },
};

/** Whether a character is a brick's symbol. */
export function isBrickKind(symbol: string): symbol is BrickKind {
  return Object.hasOwn(ALL_BRICKS, symbol);
}
