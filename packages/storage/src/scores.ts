import * as v from 'valibot';
import type { Connection, Reading } from './connection.js';
import { check, checkObject, valid, wholeNumber } from './fields.js';
import { randomId } from './random-id.js';
import { pruneRecords, toRecordRow } from './records.js';
import { isFurther } from './saved-run.js';
import { countPacked, findScore, refusePacked, SCORE_STORES, unpackScore } from './score-packs.js';
import { readBest, readLatest } from './score-pages.js';
import {
  checkScore,
  mergeScores,
  readScoreRow,
  scoreFields,
  scoreSchema,
  tableRange,
  toScoreRow,
  type Score,
} from './score-rows.js';
import type { StorageError } from './storage-error.js';

/** A result to add. The default `id` is random, and the default `date` is now. */
export type NewScore = Omit<Score, 'id' | 'date'> &
  Partial<Pick<Score, 'id' | 'date'>> & {
    /** The run's record, for `records`. One that is damaged or finds no room is left out, and the score is kept. */
    record?: unknown;
  };

/** The score tables. */
export interface ScoreStore {
  /**
   * Saves a run and returns its id. Adding an id again keeps one record: the better score with its
   * level, mode and record, the first date, and the new name unless that is empty or came with less.
   */
  add(score: NewScore): Promise<string>;
  /** The run with this id, unless it is damaged. */
  get(id: string): Promise<Score | undefined>;
  /**
   * Up to `limit` runs, best first and the earlier first on a tie, after the first `offset` records.
   * Damaged records are skipped.
   */
  top(game: string, mode: string, limit: number, offset?: number): Promise<Score[]>;
  /** Up to `limit` runs, the latest first. Damaged records are skipped. */
  recent(game: string, mode: string, limit: number): Promise<Score[]>;
  /** How many runs a table holds. It reads none of them, so it may count a damaged one. */
  count(game: string, mode: string): Promise<number>;
  /** The `mode` of each of a game's tables, sorted. It leaps over most of a long table. */
  listTables(game: string): Promise<string[]>;
  /** The games that have a table, sorted. */
  listGames(): Promise<string[]>;
}

/** A request costs as much as dozens of records, so a listing takes many short tables at once. */
const LISTING_BATCH = 128;
const WITH_RECORDS = [...SCORE_STORES, 'records'] as const;

/** Makes the score tables of an open database. */
export function createScoreStore(connection: Connection): ScoreStore {
  const read = <Result>(work: (reading: Reading) => Promise<Result>): Promise<Result> =>
    connection.transactAcross(SCORE_STORES, 'readonly', work);

  /** The values of the field that follows `prefix` in the index's keys, but for damaged ones. */
  const listNames = (field: 'game' | 'mode', prefix: string[]): Promise<string[]> =>
    connection.transact('scores', 'readonly', async (store) => {
      const names = new Set<string>();
      for (let from = ''; ;) {
        // An array sorts after all text, and text with a NUL added comes right after that text.
        const range = IDBKeyRange.bound([...prefix, from], [...prefix, []]);
        const batch = (await store.index('by-date').getAll(range, LISTING_BATCH)) as Score[];
        for (const record of batch)
          if (v.is(scoreFields[field], record[field])) names.add(record[field]);
        const last = batch[LISTING_BATCH - 1]?.[field];
        if (typeof last !== 'string') return [...names];
        from = `${last}\0`;
      }
    });

  /** The ids that this connection has added, or tried to. */
  const known = new Set<string>();

  /** It waits for no reading, so that a page which is being left can do it. False if the id is taken. */
  async function addNew(score: Score, record: unknown): Promise<boolean> {
    known.add(score.id);
    const row = toRecordRow(score, record);
    try {
      await connection.transactAcross(WITH_RECORDS, 'readwrite', async (transaction) => {
        const adding = Promise.all([
          refusePacked(transaction, score.id),
          transaction.objectStore('scores').add(toScoreRow(score)),
        ]);
        // If the next request throws, the abort that follows fails these.
        void Promise.allSettled([adding]);
        const keeping = row && transaction.objectStore('records').put(row);
        transaction.commit();
        await Promise.all([adding, keeping]);
      });
      return true;
    } catch (error) {
      if (((error as Error).cause as Error | undefined)?.name === 'ConstraintError') return false;
      throw error;
    }
  }

  async function write(added: Score, record?: unknown): Promise<void> {
    if (!known.has(added.id) && (await addNew(added, record))) return;
    await connection.transactAcross(WITH_RECORDS, 'readwrite', async (transaction) => {
      const [scores, records] = [
        transaction.objectStore('scores'),
        transaction.objectStore('records'),
      ];
      const packed = await unpackScore(transaction, added.id);
      const stored = readScoreRow(await scores.get(added.id));
      const earlier = packed && stored ? mergeScores(packed, stored) : (packed ?? stored);
      const merged = earlier ? mergeScores(earlier, added) : added;
      if (packed || !earlier || isFurther(added, earlier)) await records.delete(added.id);
      const row = !(earlier && isFurther(earlier, added)) && toRecordRow(merged, record);
      if (row && (await records.count(added.id)) === 0) await records.put(row);
      await scores.put(toScoreRow(merged));
    });
  }

  return {
    async add(given) {
      checkObject('score', given);
      const added = checkScore({
        ...given,
        id: given.id ?? randomId(),
        date: given.date ?? Date.now(),
      });
      const { record } = given;
      await write(added, record).catch((error: StorageError) => {
        if (!record || error.reason !== 'full') throw error;
        return write(added);
      });
      // Pruning has to read, so it comes after. If it fails, the next run does it.
      if (record) {
        await Promise.allSettled([
          connection.transactAcross(['records'], 'readwrite', (transaction) =>
            pruneRecords(transaction, added.game),
          ),
        ]);
      }
      return added.id;
    },
    get: (id) =>
      read(async (reading) =>
        valid(scoreSchema, [await findScore(reading, check('id', scoreFields.id, id))]).at(0),
      ),
    top: (game, mode, limit, offset = 0) =>
      read(async (reading) =>
        readBest(reading, { game, mode }, checkCount('limit', limit), checkCount('offset', offset)),
      ),
    recent: (game, mode, limit) =>
      read(async (reading) => readLatest(reading, { game, mode }, checkCount('limit', limit))),
    count: (game, mode) =>
      read(async (reading) => {
        const rows = await reading
          .objectStore('scores')
          .index('by-date')
          .count(tableRange(game, mode));
        return rows + (await countPacked(reading, { game, mode }));
      }),
    listTables: async (game) => listNames('mode', [check('game', scoreFields.game, game)]),
    listGames: () => listNames('game', []),
  };
}

function checkCount(name: string, count: number): number {
  return check(name, wholeNumber(0), count);
}
