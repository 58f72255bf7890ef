import { clamp } from '@lilypad-arcade/geometry';
import type { Tune } from '@lilypad-arcade/sound';
import type { State } from '../rules/index.js';
import { setLength } from '../rules/sequence.js';
import { LAST_LEVEL } from '../rules/upgrades/walls.js';
import { HERON_KING } from './heron-king.js';
import { SKIPPING_STONES } from './skipping-stones.js';
import { STILL_WATER } from './still-water.js';
import { STORM_FRONT } from './storm-front.js';
import { UNDERTOW } from './undertow.js';

/** Each is tenser than the last. All their keys hold the five notes that breaking bricks play. */
const ROUND_TUNES = [STILL_WATER, SKIPPING_STONES, UNDERTOW, STORM_FRONT];
const STRETCH_ROUNDS = 8;

/** The tune of a round. A short set is shared out among the tunes, and a long one goes round them. */
export function tuneOf(state: State): Tune | undefined {
  const { level, boss } = state;
  if (boss) return HERON_KING;
  const share =
    ('held' in state ? LAST_LEVEL : (setLength(state) ?? Infinity)) / ROUND_TUNES.length;
  const stretch = Math.floor((level - 1) / clamp(share, 1, STRETCH_ROUNDS));
  return ROUND_TUNES[stretch % ROUND_TUNES.length];
}
