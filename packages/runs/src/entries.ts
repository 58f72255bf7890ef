import type { RunRecord } from '@lilypad-arcade/engine';
import type { MissedRun, SavedRun, Score, UnsavedRuns } from '@lilypad-arcade/storage';
import { UNNAMED } from './player-name.js';
import { isRanked } from './ranking.js';
import { scoreTable, type Terms } from './terms.js';

/** A run that has ended, or has been given up. */
export type Result = Terms & Pick<SavedRun, 'id' | 'mode' | 'score' | 'level' | 'tick' | 'record'>;

/** A run that is given up counts as one that has ended, unless it has no points. */
export function countsWhenGivenUp({ score }: Pick<SavedRun, 'score'>): boolean {
  return score > 0;
}

/** A result's row, if it enters a table. */
export function entryOf(
  result: Result,
  date: number,
): (Omit<Score, 'game' | 'name'> & { record: RunRecord | undefined }) | undefined {
  if (!isRanked(result)) return undefined;
  const { id, score, level, tick } = result;
  const record = result.record as RunRecord | undefined;
  return { id, mode: scoreTable(result.mode, result), score, level, tick, date, record };
}

/** What `Persistence.takeUp` will store of a missed run, for a backup that is made before then. */
export function asUnsaved({ outcome, givenUp, ...save }: MissedRun): UnsavedRuns {
  if (outcome === 'playing' && !givenUp) return { scores: [], saves: [save] };
  const entry = (outcome !== 'playing' || countsWhenGivenUp(save)) && entryOf(save, save.date);
  return { scores: entry ? [{ ...entry, game: save.game, name: UNNAMED }] : [], saves: [] };
}
