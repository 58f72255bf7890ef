import type { MatchState } from './state.js';

/** The first player to score this many wins. */
export const GOALS_TO_WIN = 5;

/** Whether the next goal could end the match. */
export function isMatchPoint({ players }: MatchState): boolean {
  return players.some(({ goals }) => goals === GOALS_TO_WIN - 1);
}

/** Whether the match has its winner. */
export function isDecided({ phase }: MatchState): boolean {
  return phase === 'ending' || phase === 'over';
}
