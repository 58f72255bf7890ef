import {
  createRun,
  IDLE,
  restoreRun,
  type Rules,
  type Run,
  type Snapshot,
} from '@lilypad-arcade/engine';
import type { SavedRun } from '@lilypad-arcade/storage';

/** What a save's snapshot claims to be. It may be damaged, or from other rules. */
export function snapshotOf(save: SavedRun): Partial<Snapshot<unknown, Record<string, unknown>>> {
  return save.snapshot ?? {};
}

/**
 * The saved moment itself or, if these rules cannot open it, the start of its level with its score
 * and lives. Where that level is gone, the nearest one below it.
 */
export function reopenRun(rules: Rules, save: SavedRun): Run | undefined {
  try {
    const snapshot = save.snapshot as Snapshot;
    // A trial tick finds a damaged state before the player does.
    restoreRun(rules, snapshot).step(IDLE);
    const run = restoreRun(rules, snapshot);
    if (run.status.score === save.score && run.status.outcome === 'playing') return run;
  } catch {
    // The summary below is kept for just this case.
  }

  const { mode } = rules.options as Rules['options'] & {
    mode?: { accepts(value: unknown): boolean };
  };
  const options = {
    ...(mode?.accepts(save.mode) && { mode: save.mode }),
    startScore: save.score,
    startLives: Math.min(Math.max(save.lives, 1), MOST_LIVES),
  };
  for (let level = Math.min(save.level, MOST_LEVELS); level >= 1; level--) {
    try {
      return createRun(rules, { seed: save.seed, options: { ...options, level } });
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  return undefined;
}

const MOST_LIVES = 99;
const MOST_LEVELS = 1000;
