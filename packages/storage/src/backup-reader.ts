import * as v from 'valibot';
import { checkSize, FORMAT, VERSION, within, type BackupContent } from './backup-format.js';
import { readJson } from './backup-json.js';
import type { RecordedScore } from './backup-records.js';
import { belongsTo, type SetMember } from './backup-sets.js';
import { check, checkRecord, key, wholeNumber } from './fields.js';
import { inSlices } from './in-slices.js';
import { checkLevel } from './levels.js';
import { checkSave } from './saved-run.js';
import { checkScore } from './score-rows.js';
import { checkSet, checkStanding } from './set-rows.js';
import { checkSettings } from './settings.js';
import { refusal, StorageError } from './storage-error.js';
import { recordSchema } from './stored-record.js';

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
