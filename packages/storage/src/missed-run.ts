import { DEFAULT_STORAGE_NAME } from './default-name.js';
import type { SavedRun } from './saved-run.js';

/** The latest moment of a run that was played before the code for the database had loaded. */
export interface MissedRun extends SavedRun {
  outcome: 'playing' | 'won' | 'lost';
  /** The player has restarted since. */
  givenUp?: boolean;
}

/** Its number goes up with any change to `MissedRun`. */
export const MISSED_RUNS = ':missed-1:';

/** Keeps a run in `localStorage`, which needs no more code, for a later page to store. */
export function keepMissedRun(run: MissedRun): void {
  try {
    localStorage.setItem(DEFAULT_STORAGE_NAME + MISSED_RUNS + run.id, JSON.stringify(run));
  } catch {
    // Denied or full. The page says that scores are not being saved.
  }
}
