import * as v from 'valibot';
import { readBackup, writeBackup, type BackupContent } from './backup-file.js';
import { mergeBackup, type ImportSummary } from './backup-merge.js';
import type { Connection, Transaction } from './connection.js';
import { key } from './fields.js';
import { levelSchema, type StoredLevel } from './levels.js';
import { OBJECT_STORES } from './migrations.js';
import { readLevel } from './progress.js';
import { readSaves } from './save-rows.js';
import { saveSchema, type SavedRun } from './saved-run.js';
import { scoreSchema, type Score } from './scores.js';
import { readSettings } from './settings.js';

/** Scores and saves that storage has not taken yet. */
export interface UnsavedRuns {
  scores: readonly Score[];
  saves: readonly SavedRun[];
}

/** Moves all that is stored in and out as one JSON file of up to 50 MB. */
export interface Backups {
  /** Makes the file, with any `unsaved` runs and levels too. Damaged records are left out. */
  export(unsaved?: UnsavedRuns & { levels?: readonly StoredLevel[] }): Promise<Blob>;
  /** Adds all that is new in a file, or nothing. Stored settings, the better score and the further save win. */
  import(file: Blob): Promise<ImportSummary>;
}

/** Makes the backups of an open database. */
export function createBackups(connection: Connection): Backups {
  return {
    async export({ scores, saves, levels = [] } = { scores: [], saves: [] }) {
      const stored = await connection.transactAcross(OBJECT_STORES, 'readonly', collect);
      const latest = [...stored.levels, ...valid(levelSchema, levels)];
      // An import makes one of those that have the same id.
      return writeBackup({
        ...stored,
        levels: [...new Map(latest.map((level) => [level.id, level])).values()],
        scores: [...stored.scores, ...valid(scoreSchema, scores)],
        saves: [...stored.saves, ...saves.filter((save) => v.is(saveSchema, save))].map((save) => ({
          ...save,
          revision: undefined,
          supersedes: undefined,
        })),
      });
    },
    async import(file) {
      const backup = await readBackup(file);
      return connection.transactAcross(OBJECT_STORES, 'readwrite', (transaction) =>
        mergeBackup(transaction, backup),
      );
    },
  };
}

async function collect(transaction: Transaction<'readonly'>): Promise<BackupContent> {
  const progress = transaction.objectStore('progress');
  const games = valid(key(1), await progress.getAllKeys());
  return {
    settings: await readSettings(transaction.objectStore('settings')),
    progress: await Promise.all(
      games.map(async (game) => ({ game, level: readLevel(await progress.get(game)) })),
    ),
    levels: valid(levelSchema, await transaction.objectStore('levels').getAll()),
    scores: valid(scoreSchema, await transaction.objectStore('scores').getAll()),
    saves: (await readSaves(transaction)).map(({ save }) => save),
  };
}

function valid<Value>(schema: v.GenericSchema<Value>, records: readonly unknown[]): Value[] {
  return records.flatMap((record) => {
    const result = v.safeParse(schema, record);
    return result.success ? [result.output] : [];
  });
}
