import * as v from 'valibot';
import { FORMAT, MAX_VALUES, measureJson, readJson } from './backup-json.js';
import { byImportance, type RecordedScore } from './backup-records.js';
import { belongsTo, type BackupSets, type SetMember } from './backup-sets.js';
import { check, checkRecord, key, wholeNumber } from './fields.js';
import { checkLevel } from './levels.js';
import { checkSave } from './saved-run.js';
import { checkScore } from './score-rows.js';
import { checkSet, checkStanding } from './set-rows.js';
import { checkSettings, type Settings } from './settings.js';
import { refusal, StorageError } from './storage-error.js';
import { recordSchema } from './stored-record.js';

/** What a backup holds. */
export interface BackupContent extends BackupSets {
  settings: Partial<Settings>;
  progress: { game: string; level: number }[];
  scores: RecordedScore[];
}

const VERSION = 4;
const MEGABYTE = 1_000_000;
const MAX_BYTES = 50 * MEGABYTE;

/** Makes the file, with as many records as fit. It refuses to make one that could not be imported. */
export function writeBackup(content: BackupContent): Blob {
  const textWith = (recorded: ReadonlySet<RecordedScore>): string => {
    const scores = content.scores.map((score) =>
      score.record && !recorded.has(score) ? { ...score, record: undefined } : score,
    );
    return `${JSON.stringify({ format: FORMAT, version: VERSION, ...content, scores })}\n`;
  };
  const recorded = new Set<RecordedScore>();
  const bare = textWith(recorded);
  const file = fileOf(bare);
  checkSize('backup-too-large', file);
  const wanted = byImportance(content.scores);
  if (wanted.length === 0) return file;
  let used = { size: file.size, values: measureJson(bare).values };
  for (const score of wanted) {
    const json = JSON.stringify({ record: score.record });
    const size = used.size + fileOf(json).size;
    const values = used.values + measureJson(json).values;
    if (size > MAX_BYTES || values > MAX_VALUES) continue;
    recorded.add(score);
    used = { size, values };
  }
  return fileOf(textWith(recorded));
}

function fileOf(json: string): Blob {
  return new Blob([json], { type: 'application/json' });
}

/** Reads and checks a whole file. */
export async function readBackup(file: Blob): Promise<BackupContent> {
  check('file', v.instance(Blob, 'a File or a Blob'), file);
  checkSize('file-too-large', file);
  const backup = await readJson(file);
  if (!v.is(v.looseObject({ format: v.literal(FORMAT) }), backup)) {
    throw refusal({ code: 'not-a-backup' }, 'The file is JSON, but not an arcade backup.');
  }
  const version = within('its heading', () => check('version', wholeNumber(1), backup.version));
  if (version > VERSION) {
    throw new StorageError(
      'too-new',
      `The backup comes from a newer arcade: it is version ${version}, and this one reads up to version ${VERSION}.`,
      { fault: { code: 'newer-backup', version, limit: VERSION } },
    );
  }
  const sets = version < 4 ? [] : checkList('sets', 'set', backup.sets, checkSet);
  const belongs = belongsTo(sets);
  const inItsSet =
    <Member extends SetMember>(checkItem: (item: unknown) => Member) =>
    (item: unknown): Member => {
      const member = checkItem(item);
      if (belongs(member)) return member;
      throw new StorageError('invalid', '"set" must be the id of one of the backup\'s sets.');
    };
  return {
    settings: within('its settings', () => checkSettings('settings', backup.settings)),
    progress: checkList('progress', 'progress record', backup.progress, checkProgress),
    sets,
    standings:
      version < 4
        ? []
        : checkList('standings', 'standing', backup.standings, inItsSet(checkStanding)),
    levels: checkList('levels', 'level', backup.levels, inItsSet(checkLevel)),
    scores: checkList('scores', 'score', backup.scores, checkRecordedScore),
    saves:
      version < 2 ? [] : checkList('saves', 'unfinished run', backup.saves, inItsSet(checkSave)),
  };
}

/** Adds to a complaint the place in the backup that it is about. */
export function within<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    if (!(cause instanceof StorageError)) throw cause;
    throw refusal({ code: 'bad-entry' }, `The backup has a fault in ${place}: ${cause.message}`, {
      cause,
    });
  }
}

function checkSize(code: 'file-too-large' | 'backup-too-large', { size }: { size: number }): void {
  if (size <= MAX_BYTES) return;
  const megabytes = Math.ceil((size * 10) / MEGABYTE) / 10;
  const limit = MAX_BYTES / MEGABYTE;
  const subject = code === 'file-too-large' ? 'The file is' : 'The backup would be';
  throw refusal(
    { code, megabytes, limit },
    `${subject} too large: ${megabytes} MB, and the limit is ${limit} MB.`,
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

function checkRecordedScore(given: unknown): RecordedScore {
  const score = checkScore(given);
  const { record } = given as { record?: unknown };
  return record === undefined ? score : { ...score, record: check('record', recordSchema, record) };
}

function checkProgress(record: unknown): BackupContent['progress'][number] {
  return checkRecord('progress', { game: key(1), level: wholeNumber(1) }, record);
}
