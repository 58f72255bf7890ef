import { TICKS_PER_SECOND, type Seat } from '@lilypad-arcade/engine';
import type { MatchState } from './state.js';

/** How many homes win a level. */
export const HOMES_TO_WIN = 3;
/** How many levels win the match. */
export const LEVELS_TO_WIN = 2;

/** When the clock runs out, and whoever is ahead wins. */
export const CLOCK_TICKS = 210 * TICKS_PER_SECOND;
/** How long sudden death may last after that. */
const SUDDEN_DEATH_TICKS = 24 * TICKS_PER_SECOND;
/** A race that lasts this long opens every free home. */
export const GATE_TICKS = 15 * TICKS_PER_SECOND;

/** How many homes of this level a player has claimed. */
export function homesOf({ owners }: MatchState, seat: Seat): number {
  return owners.filter((owner) => owner === seat).length;
}

/** Who has more of something, if either has. */
export function aheadIn(amountOf: (seat: Seat) => number): Seat | undefined {
  const lead = amountOf(0) - amountOf(1);
  if (lead === 0) return undefined;
  return lead > 0 ? 0 : 1;
}

/** Whether the frogs are on the field, as they are not in a break. */
export function isInPlay({ victor }: MatchState): boolean {
  return victor === null;
}

/** Whether the clock has run out. A match that is still in play then is in sudden death. */
export function isOvertime({ tick }: Pick<MatchState, 'tick'>): boolean {
  return tick >= CLOCK_TICKS;
}

/** What remains on the clock or, after that, of sudden death. */
export function ticksLeft(match: Pick<MatchState, 'tick'>): number {
  return Math.max(0, CLOCK_TICKS + (isOvertime(match) ? SUDDEN_DEATH_TICKS : 0) - match.tick);
}

/** Whether a frog may enter a home. */
export function isOpen(match: MatchState, home: number): boolean {
  if (match.owners[home] !== null || !isInPlay(match)) return false;
  const hasDragged = match.phase === 'race' && match.phaseTicks >= GATE_TICKS;
  return home === match.litHome || hasDragged || isOvertime(match);
}
