import type { Round } from '../rules/rounds.js';
import { mend } from '../sets/mend.js';
import type { Layers } from './painting.js';

/** Storage takes 10,000 characters, and a stroke pads at most a full grid of 486. */
const MAX_PAINTED_LENGTH = 9000;

/** What to paint on: what is stored, unless a stroke might take that past what storage holds. */
export function paintable(level: Round): Layers {
  const longest = Math.max(level.layout.length, level.bonuses?.length ?? 0);
  return longest > MAX_PAINTED_LENGTH ? mend(level) : level;
}
