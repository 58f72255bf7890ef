import * as v from 'valibot';
import { FORMAT, MAX_VALUES, measureJson, readJson } from './backup-json.js';
import { byImportance, type RecordedScore } from './backup-records.js';
import { belongsTo, type BackupSets, type SetMember } from './backup-sets.js';
import { check, checkRecord, key, wholeNumber } from './fields.js';
import { checkLevel } from './levels.js';
import { nextTask } from './next-task.js';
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
const SLICE_ITEMS = 2000;

/** Makes the file, with as many records as fit. It refuses to make one that could not be imported. */
export async function writeBackup({ scores, ...rest }: BackupContent): Promise<Blob> {
  const head = JSON.stringify({ format: FORMAT, version: VERSION, ...rest });
  const recorded = new Set<RecordedScore>();
  async function write(onSlice?: (json: string) => void): Promise<Blob> {
    const parts = await inSlices(scores, (slice, start) => {
      const json = JSON.stringify(
        slice.map((score) => (recorded.has(score) ? score : { ...score, record: undefined })),
      );
      onSlice?.(json);
      return fileOf(`${start > 0 ? ',' : ''}${json.slice(1, -1)}`);
    });
    return fileOf(`${head.slice(0, -1)},"scores":[`, ...parts, ']}\n');
  }
  let { values } = measureJson(`${head},[]`);
  const bare = await write((json) => (values += measureJson(json).values));
  checkSize('backup-too-large', bare);
  let used = { size: bare.size, values };
  for (const score of byImportance(scores)) {
    const json = JSON.stringify({ record: score.record });
    const next = {
      size: used.size + fileOf(json).size,
      values: used.values + measureJson(json).values,
    };
    if (next.size > MAX_BYTES || next.values > MAX_VALUES) continue;
    recorded.add(score);
    used = next;
  }
  return recorded.size > 0 ? write() : bare;
}

function fileOf(...parts: BlobPart[]): Blob {
  return new Blob(parts, { type: 'application/json' });
}

/** Works through a long list so that the page can answer meanwhile. */
async function inSlices<Item, Result>(
  items: readonly Item[],
  work: (slice: Item[], start: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += SLICE_ITEMS) {
    await nextTask();
    results.push(work(items.slice(start, start + SLICE_ITEMS), start));
  }
  return results;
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
  const sets = version < 4 ? [] : await checkList('sets', 'set', backup.sets, checkSet);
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
    progress: await checkList('progress', 'progress record', backup.progress, checkProgress),
    sets,
    standings:
      version < 4
        ? []
        : await checkList('standings', 'standing', backup.standings, inItsSet(checkStanding)),
    levels: await checkList('levels', 'level', backup.levels, inItsSet(checkLevel)),
    scores: await checkList('scores', 'score', backup.scores, checkRecordedScore),
    saves:
      version < 2
        ? []
        : await checkList('saves', 'unfinished run', backup.saves, inItsSet(checkSave)),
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

async function checkList<Item>(
  name: string,
  noun: string,
  list: unknown,
  checkItem: (item: unknown) => Item,
): Promise<Item[]> {
  const items = within(`its ${name}`, () => check(name, v.array(v.unknown(), 'a list'), list));
  const slices = await inSlices(items, (slice, start) =>
    slice.map((item, index) => within(`${noun} ${start + index + 1}`, () => checkItem(item))),
  );
  return slices.flat();
}

function checkRecordedScore(given: unknown): RecordedScore {
  const score = checkScore(given);
  const { record } = given as { record?: unknown };
  return record === undefined ? score : { ...score, record: check('record', recordSchema, record) };
}

function checkProgress(record: unknown): BackupContent['progress'][number] {
  return checkRecord('progress', { game: key(1), level: wholeNumber(1) }, record);
}
