import * as v from 'valibot';
import type { Connection, Writing } from './connection.js';
import { check, key, moment, wholeNumber } from './fields.js';
import { keysUnder } from './keys-under.js';
import { retainedIds, type RecordSummary } from './record-retention.js';
import { recordSchema, type StoredRecord } from './stored-record.js';

/** The records of each game's best and latest runs. `scores.add` is what stores them. */
export interface RecordStore {
  /** The record of the run with this id, unless it was not kept or is damaged. */
  get(id: string): Promise<StoredRecord | undefined>;
  /** The ids of a game's runs that have a record. It reads none of them, so it may list a damaged one. */
  list(game: string): Promise<string[]>;
}

/** A record as it is stored. It repeats what pruning needs of its score, for the index. */
export interface RecordRow extends RecordSummary {
  game: string;
  record: StoredRecord;
}

export const recordRowSchema: v.GenericSchema<RecordRow> = v.object({
  id: key(1),
  game: key(1),
  mode: key(0),
  score: wholeNumber(0),
  date: moment,
  size: wholeNumber(0),
  record: recordSchema,
});

/** Makes the records of an open database. */
export function createRecordStore(connection: Connection): RecordStore {
  return {
    get: (id) =>
      connection.transact('records', 'readonly', async (store) => {
        const row = await store.get(check('id', key(1), id));
        return v.is(recordRowSchema, row) ? row.record : undefined;
      }),
    list: (game) =>
      connection.transact('records', 'readonly', async (store) =>
        store.index('summary').getAllKeys(keysUnder(check('game', key(1), game))),
      ),
  };
}

/** The row for a score's record. There is none for a record that is damaged, too large or of another game. */
export function toRecordRow(
  { id, game, mode, score, date }: Omit<RecordRow, 'size' | 'record'>,
  given: unknown,
): RecordRow | undefined {
  const result = v.safeParse(recordSchema, given, { abortEarly: true });
  if (!result.success || result.output.game !== game) return undefined;
  const json = JSON.stringify(result.output);
  return {
    id,
    game,
    mode,
    score,
    date,
    size: json.length,
    record: JSON.parse(json) as StoredRecord,
  };
}

/**
 * Deletes the records that a game no longer keeps. Of the `offered` ones, it stores and returns those
 * that are new and deserve a place.
 */
export async function pruneRecords(
  transaction: Writing,
  game: string,
  offered: readonly RecordRow[] = [],
): Promise<RecordRow[]> {
  const store = transaction.objectStore('records');
  const stored = new Map<string, RecordSummary>();
  // The keys say enough, so no record is read.
  for (
    let cursor = await store.index('summary').openKeyCursor(keysUnder(game));
    cursor;
    cursor = await cursor.continue()
  ) {
    const [, mode, score, date, size] = cursor.key;
    stored.set(cursor.primaryKey, { id: cursor.primaryKey, mode, score, date, size });
  }
  const fresh = offered.filter(({ id }) => !stored.has(id));
  const kept = retainedIds([...stored.values(), ...fresh]);
  const added = fresh.filter(({ id }) => kept.has(id));
  for (const id of stored.keys()) if (!kept.has(id)) await store.delete(id);
  for (const row of added) await store.put(row);
  return added;
}
