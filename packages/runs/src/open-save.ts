import {
  createRun,
  IDLE,
  playRecord,
  restoreRun,
  type Rules,
  type Run,
  type RunRecord,
  type Snapshot,
} from '@lilypad-arcade/engine';
import type { SavedRun } from '@lilypad-arcade/storage';
import { snapshotOf } from './find-save.js';
import { optionsOf } from './terms.js';

const MAX_LIVES = 99;
const MAX_LEVELS = 1000;

/**
 * The saved moment itself, from its snapshot or else its record. If these rules can open neither, it
 * is the start of its level with its score and lives; where that level is gone, the nearest below.
 */
export function openSave(rules: Rules, save: SavedRun): Run | undefined {
  for (const open of waysToOpen(rules, save)) {
    try {
      const run = open();
      // A trial tick finds a damaged state before the player does.
      restoreRun(rules, run.snapshot()).step(IDLE);
      if (run.status.outcome === 'playing') return run;
    } catch {
      // The next way needs less of the save.
    }
  }
  return undefined;
}

function* waysToOpen(rules: Rules, save: SavedRun): Generator<() => Run> {
  const snapshot = save.snapshot as Snapshot;
  const record = save.record as RunRecord;
  const asSaved = (run: Run): Run => {
    if (run.status.score !== save.score) throw new Error('The save does not have its score.');
    return run;
  };
  yield () => asSaved(restoreRun(rules, snapshot, record));
  yield () => asSaved(playRecord(rules, record));
  yield () => asSaved(restoreRun(rules, snapshot));

  const table = optionsOf(rules);
  const stillValid = Object.entries({ ...snapshotOf(save).options, mode: save.mode }).filter(
    ([name, value]) => table[name]?.accepts(value),
  );
  const options = {
    ...Object.fromEntries(stillValid),
    startScore: save.score,
    startLives: Math.min(Math.max(save.lives, 1), MAX_LIVES),
  };
  for (let level = Math.min(save.level, MAX_LEVELS); level >= 1; level--) {
    yield () => createRun(rules, { seed: save.seed, options: { ...options, level } });
  }
}
