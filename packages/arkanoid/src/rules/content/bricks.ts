import type { Brick } from '../state.js';
import type { BrickKind, CampaignBrickKind } from './kinds.js';

/** What the rules know of a kind of brick. */
export interface BrickEntry {
  /** Whether hits break it, and so whether it must be cleared. The rest are walls. */
  breakable: boolean;
  /** How many hits it takes at first. */
  hits: number;
  points: number;
  /** Its points are multiplied by the round's number. */
  pointsRise?: boolean;
  /** It may drop a random capsule, in a round that places no bonuses. */
  drops?: boolean;
  /** How it differs from a plain brick when it is laid in the round with this number. */
  lay?(level: number): Partial<Brick>;
}

/** The bricks that a run can have, by symbol. */
export type BrickTable = Readonly<Partial<Record<BrickKind, BrickEntry>>>;

const ROUNDS_PER_SILVER_HIT = 8;
const MAX_SILVER_HITS = 4;

/** A brick that one hit breaks. */
export function plainBrick(points: number): BrickEntry {
  return { breakable: true, hits: 1, points, drops: true };
}

/** The campaign's bricks. `ALL_BRICKS` has these and the rest. */
export const BRICKS: Readonly<Record<CampaignBrickKind, BrickEntry>> = {
  W: plainBrick(50),
  O: plainBrick(60),
  C: plainBrick(70),
  G: plainBrick(80),
  R: plainBrick(90),
  B: plainBrick(100),
  P: plainBrick(110),
  Y: plainBrick(120),
  S: {
    breakable: true,
    hits: 2,
    points: 50,
    pointsRise: true,
    lay: (level) => ({
      strength: Math.min(2 + Math.floor(level / ROUNDS_PER_SILVER_HIT), MAX_SILVER_HITS),
    }),
  },
  '#': { breakable: false, hits: 1, points: 0 },
};
