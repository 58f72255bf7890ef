import type { BrickKind } from '../../rules/state.js';
import type { BrickArt } from '../brick.js';
import { TEAL, VIOLET } from '../later-tones.js';
import {
  paintBolt,
  paintBomb,
  paintCracks,
  paintHeart,
  paintHitsLeft,
  paintSprout,
  paintStrata,
  paintVeil,
  paintZigzag,
} from './brick-marks.js';
import { BRICK_ART } from './bricks.js';

const HEALING: BrickArt = { tones: TEAL, mark: paintHeart };

/** The art of every brick. */
export const ALL_BRICK_ART: Record<BrickKind, BrickArt> = {
  ...BRICK_ART,
  S: { ...BRICK_ART.S, mark: paintCracks },
  K: { tones: ['#aab4cc', '#5d6987', '#2c334d'], mark: paintStrata },
  1: { tones: ['#f3e6ff', '#c9a4ff', '#7a52c8'], mark: paintHitsLeft },
  2: { tones: VIOLET, mark: paintHitsLeft },
  3: { tones: ['#b49aff', '#6238d8', '#321880'], mark: paintHitsLeft },
  V: { tones: ['#7fb0d088', '#2c567a', '#16304a'], mark: paintVeil },
  H: HEALING,
  I: HEALING,
  J: HEALING,
  '*': { tones: ['#ff8a6b', '#8f1c24', '#4a0c18'], mark: paintBomb },
  '!': { tones: ['#e0b98a', '#96622f', '#543115'], mark: paintSprout },
  '=': { tones: ['#8ba3c4', '#3c4e70', '#1a2238'], metal: true, mark: paintBolt },
  '@': { tones: ['#b88bc4', '#643c78', '#2e1a3c'], metal: true, mark: paintZigzag },
};
