import * as v from 'valibot';
import { FORMAT, readJson } from './backup-json.js';
import { check, checkRecord, key, wholeNumber } from './fields.js';
import { checkLevel, type StoredLevel } from './levels.js';
import { checkSave, type SavedRun } from './saved-run.js';
import { checkScore, type Score } from './scores.js';
import { checkSettings, type Settings } from './settings.js';
import { StorageError } from './storage-error.js';

/** What a backup holds. */
export interface BackupContent {
  settings: Partial<Settings>;
  progress: { game: string; level: number }[];
  levels: StoredLevel[];
  scores: Score[];
  saves: SavedRun[];
}

const VERSION = 2;
const MEGABYTE = 1_000_000;
const MAX_BYTES = 50 * MEGABYTE;

/** Makes the file. It refuses to make one that could not be imported. */
export function writeBackup(content: BackupContent): Blob {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, ...content });
  const file = new Blob([text, '\n'], { type: 'application/json' });
  checkSize('The backup would be', file);
  return file;
}

/** Reads and checks a whole file. */
export async function readBackup(file: Blob): Promise<BackupContent> {
  check('file', v.instance(Blob, 'a File or a Blob'), file);
  checkSize('The file is', file);
  const backup = await readJson(file);
  if (!v.is(v.looseObject({ format: v.literal(FORMAT) }), backup)) {
    throw new StorageError('invalid', 'The file is JSON, but not an arcade backup.');
  }
  const version = within('its heading', () => check('version', wholeNumber(1), backup.version));
  if (version > VERSION) {
    throw new StorageError(
      'too-new',
      `The backup comes from a newer arcade: it is version ${version}, and this one reads up to version ${VERSION}.`,
    );
  }
  return {
    settings: within('its settings', () => checkSettings('settings', backup.settings)),
    progress: checkList('progress', 'progress record', backup.progress, checkProgress),
    levels: checkList('levels', 'level', backup.levels, checkLevel),
    scores: checkList('scores', 'score', backup.scores, checkScore),
    saves: version < 2 ? [] : checkList('saves', 'unfinished run', backup.saves, checkSave),
  };
}

/** Adds to a complaint the place in the backup that it is about. */
export function within<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    if (!(cause instanceof StorageError)) throw cause;
    throw new StorageError('invalid', `The backup has a fault in ${place}: ${cause.message}`, {
      cause,
    });
  }
}

function checkSize(subject: string, { size }: Blob): void {
  if (size <= MAX_BYTES) return;
  const megabytes = Math.ceil((size * 10) / MEGABYTE) / 10;
  throw new StorageError(
    'invalid',
    `${subject} too large: ${megabytes} MB, and the limit is ${MAX_BYTES / MEGABYTE} MB.`,
  );
}

function checkList<Item>(
  name: string,
  noun: string,
  list: unknown,
  checkItem: (item: unknown) => Item,
): Item[] {
  return within(`its ${name}`, () => check(name, v.array(v.unknown(), 'a list'), list)).map(
    (item, index) => within(`${noun} ${index + 1}`, () => checkItem(item)),
  );
}

function checkProgress(record: unknown): BackupContent['progress'][number] {
  return checkRecord('progress', { game: key(1), level: wholeNumber(1) }, record);
}
