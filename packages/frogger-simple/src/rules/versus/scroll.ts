import { MAX_LEAD, STRETCH_ROWS, STRETCHES } from './course.js';
import type { MatchState } from './state.js';

/** The rows that every screen shows: both frogs' stretches at the greatest lead, and the island beyond. */
export const ROWS_IN_SIGHT = (MAX_LEAD + 1) * STRETCH_ROWS + 1;

/** The share of the way that is scrolled each tick, and the least that is, in rows. */
const EASING = 0.1;
const MIN_STEP = 0.02;

/** Where the scrolling comes to rest: at the island of the frog behind, until the finish is in sight. */
export function scrollTarget({ players }: MatchState): number {
  return Math.min(...players.map(({ island }) => island), STRETCHES - MAX_LEAD - 1) * STRETCH_ROWS;
}

/** The `scroll` of the next tick. */
export function nextScroll(state: MatchState): number {
  const target = scrollTarget(state);
  return Math.min(target, state.scroll + MIN_STEP + (target - state.scroll) * EASING);
}
