import * as v from 'valibot';
import type { BackupContent } from './backup-format.js';
import { mergeBackup, type ImportSummary } from './backup-merge.js';
import { readBackup } from './backup-reader.js';
import type { RecordedScore } from './backup-records.js';
import { belongsTo } from './backup-sets.js';
import { writeBackup, type BackupFile } from './backup-writer.js';
import type { Connection, Reading } from './connection.js';
import { key, valid } from './fields.js';
import { levelSchema, type StoredLevel } from './levels.js';
import { OBJECT_STORES } from './migrations.js';
import { readLevel } from './progress.js';
import { recordRowSchema, toRecordRow } from './records.js';
import { readSaves } from './save-rows.js';
import { saveSchema, type SavedRun } from './saved-run.js';
import { readPacked } from './score-packs.js';
import { scoreSchema, type Score } from './score-rows.js';
import type { NewScore } from './scores.js';
import { setSchema, standingSchema } from './set-rows.js';
import { readSettings } from './settings.js';

/** Scores and saves that storage has not taken yet. */
export interface UnsavedRuns {
  scores: readonly (Score & Pick<NewScore, 'record'>)[];
  saves: readonly SavedRun[];
}

/** Moves all that is stored, but for `servers` and `outbox`, in and out as one JSON file of up to 50 MB. */
export interface Backups {
  /** Makes the file, with any `unsaved` runs and levels too. Damaged data is left out. */
  export(unsaved?: UnsavedRuns & { levels?: readonly StoredLevel[] }): Promise<BackupFile>;
  /**
   * Adds all that is new in a file, or nothing. Stored settings, the better score and the further save win.
   * `onProgress` is told which share of the scores has been written, from 0 to 1.
   */
  import(file: Blob, onProgress?: (share: number) => void): Promise<ImportSummary>;
}

/** Makes the backups of an open database. */
export function createBackups(connection: Connection): Backups {
  return {
    async export({ scores, saves, levels = [] } = { scores: [], saves: [] }) {
      const stored = await connection.transactAcross(OBJECT_STORES, 'readonly', collect);
      const latest = [...stored.levels, ...valid(levelSchema, levels)];
      // What a tab wrote for a set just as another deleted it has no place to go.
      const belongs = belongsTo(stored.sets);
      return writeBackup({
        ...stored,
        standings: stored.standings.filter(belongs),
        levels: [...new Map(latest.map((level) => [level.id, level])).values()].filter(belongs),
        // An unsaved score or save may repeat a stored one. An import merges the two.
        scores: [...stored.scores, ...scores.flatMap((score) => withRecord(score, score.record))],
        saves: [...stored.saves, ...saves.filter((save) => v.is(saveSchema, save))]
          .filter(belongs)
          .map((save) => ({
            ...save,
            revision: undefined,
            supersedes: undefined,
          })),
      });
    },
    async import(file, onProgress = () => {}) {
      const backup = await readBackup(file);
      return connection.transactAcross(OBJECT_STORES, 'readwrite', (transaction) =>
        mergeBackup(transaction, backup, onProgress),
      );
    },
  };
}

async function collect(transaction: Reading): Promise<BackupContent> {
  const progress = transaction.objectStore('progress');
  const games = valid(key(1), await progress.getAllKeys());
  const rows = valid(recordRowSchema, await transaction.objectStore('records').getAll());
  const records = new Map<unknown, unknown>(rows.map(({ id, record }) => [id, record]));
  const scores = (await transaction.objectStore('scores').getAll()) as Score[];
  return {
    settings: await readSettings(transaction.objectStore('settings')),
    progress: await Promise.all(
      games.map(async (game) => ({ game, level: readLevel(await progress.get(game)) })),
    ),
    sets: valid(setSchema, await transaction.objectStore('sets').getAll()),
    standings: valid(standingSchema, await transaction.objectStore('standings').getAll()),
    levels: valid(levelSchema, await transaction.objectStore('levels').getAll()),
    scores: [
      ...scores.flatMap((score) => withRecord(score, records.get(score.id))),
      ...(await readPacked(transaction)),
    ],
    saves: (await readSaves(transaction, () => true)).map(({ save }) => save),
  };
}

/** A score if it is valid, with its record if that is. */
function withRecord(given: Score, record: unknown): RecordedScore[] {
  return valid(scoreSchema, [given]).map((score) =>
    record ? { ...score, record: toRecordRow(score, record)?.record } : score,
  );
}
