import type { BonusKind } from '../../rules/state.js';
import { oval } from '../art.js';
import { FIRE, TEAL, VIOLET } from '../later-tones.js';
import {
  BLUE,
  CYAN,
  GOLD,
  GREEN,
  ORANGE,
  PINK,
  RED,
  SILVER,
  WHITE,
  YELLOW,
  type Tones,
} from '../tones.js';
import { BOLT, BURST, HEART, ZIGZAG, type Sign } from './signs.js';

/** How a bonus looks. Its outline is not here: that follows from whether the rules call it good. */
export interface BonusArt {
  tones: Tones;
  sign: Sign;
}

const MAGNET = 'M-9-5v5a4.5 4.5 0 0 0 9 0v-5';
const POLES = 'M-11-6.5h4v3h-4zM-2-6.5h4v3h-4z';

/** The art of every bonus. No two have the same sign. */
export const BONUS_ART: Record<BonusKind, BonusArt> = {
  0: { tones: GOLD, sign: { text: '200' } },
  1: { tones: GOLD, sign: { text: '500' } },
  2: { tones: GOLD, sign: { text: '1K' } },
  3: { tones: GOLD, sign: { text: '2K' } },
  4: { tones: YELLOW, sign: { text: '5K' } },
  5: { tones: YELLOW, sign: { text: '10K' } },
  E: { tones: BLUE, sign: { line: 'M-10 0h20M-6-4l-4 4 4 4M6-4l4 4-4 4' } },
  P: { tones: PINK, sign: HEART },
  B: { tones: CYAN, sign: { line: 'M-10 0h7M-6.5-3.5v7', solid: oval(5.5, 0, 5) } },
  // A snail.
  S: {
    tones: ORANGE,
    sign: { line: 'M-10 5H4q3 0 3-4v-2l-2-4M7-1l3-4', solid: oval(-3, -1, 4.8) },
  },
  C: { tones: GREEN, sign: { line: 'M-9 2H9M-5 2v3M4 2v4', solid: oval(0, -3.5, 3.4) } },
  M: { tones: CYAN, sign: BOLT },
  X: { tones: FIRE, sign: BURST },
  L: { tones: BLUE, sign: { line: `${oval(0, 0, 4.6)}M-9 0h6M3 0h6M0-7v4M0 3v4` } },
  W: { tones: TEAL, sign: { line: 'M-10 6h20M-7-5l6 6 7-7M2-6h4v4' } },
  G: { tones: YELLOW, sign: { solid: oval(-8, -2, 3.3) + oval(0, 3, 3.3) + oval(8, -2, 3.3) } },
  A: { tones: GREEN, sign: { line: `${MAGNET}M5 1h6M8-2v6`, solid: POLES } },
  T: { tones: TEAL, sign: { line: `${oval(-4, 0, 5.8)}M-4-3v3h2M6 0h6M9-3v6` } },
  J: { tones: VIOLET, sign: { text: '×2' } },
  N: { tones: RED, sign: { line: 'M-11 0h8M-7-4l4 4-4 4M11 0H3M7-4 3 0l4 4' } },
  Q: { tones: ORANGE, sign: { line: 'M-9-4.5l4 4.5-4 4.5M-2-4.5 2 0l-4 4.5M5-4.5 9 0 5 4.5' } },
  F: { tones: CYAN, sign: { line: 'M0-6.5v13M-5.8-3.3 5.8 3.3M-5.8 3.3 5.8-3.3' } },
  D: { tones: YELLOW, sign: { solid: 'M1-6.5A6.5 6.5 0 1 0 6.5 3 6 6 0 0 1 1-6.5z' } },
  R: { tones: PINK, sign: ZIGZAG },
  // A ghost, whose eyes wind the other way and so are holes.
  H: {
    tones: WHITE,
    sign: {
      solid: `M-6 6.5V-1a6 6 0 0 1 12 0v7.5l-3-2.5-3 2.5-3-2.5z${oval(-2.4, -1.4, 1.4, 1.9)}${oval(2.4, -1.4, 1.4, 1.9)}`,
    },
  },
  // A ball in two halves.
  U: {
    tones: SILVER,
    sign: { solid: 'M-2-6a6 6 0 0 0 0 12l-1.5-4L-1-1l-2.5-2zM3-6a6 6 0 0 1 0 12L1.5 2 4-1 1.5-3z' },
  },
  Z: { tones: RED, sign: { line: `${MAGNET}M5 1h6`, solid: POLES } },
  O: { tones: RED, sign: { line: `${oval(0, 0, 6)}M-4 4l8-8` } },
  Y: { tones: VIOLET, sign: { text: '?' } },
};
