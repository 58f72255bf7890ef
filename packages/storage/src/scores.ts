import * as v from 'valibot';
import type { Connection } from './connection.js';
import {
  check,
  checkObject,
  checkRecord,
  key,
  moment,
  playerName,
  valid,
  wholeNumber,
} from './fields.js';
import { randomId } from './random-id.js';
import { pruneRecords, toRecordRow } from './records.js';
import { isFurther } from './saved-run.js';
import { StorageError } from './storage-error.js';

/** The result of one run. */
export interface Score {
  /** Identifies the run. */
  id: string;
  /** The `id` of the game's rules. */
  game: string;
  /** Each mode of a game has its own table. It may be empty. */
  mode: string;
  /** The player's name. It may be empty. */
  name: string;
  score: number;
  /** The level that the run reached. */
  level: number;
  /** In milliseconds since the epoch. */
  date: number;
  /** The tick at which it ended. A save of the same run that is no further is then cleared. */
  tick?: number;
}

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

const fields = {
  id: key(1),
  game: key(1),
  mode: key(0),
  name: playerName,
  score: wholeNumber(0),
  level: wholeNumber(1),
  date: moment,
  tick: v.optional(wholeNumber(0)),
};
/** Accepts a valid score, and drops the fields that it does not know. */
export const scoreSchema: v.GenericSchema<Score> = v.object(fields);

/** Makes the score tables of an open database. */
export function createScoreStore(connection: Connection): ScoreStore {
  const reader =
    (index: 'best-first' | 'by-date', direction: IDBCursorDirection): ScoreStore['top'] =>
    (game, mode, limit, offset = 0) =>
      connection.transact('scores', 'readonly', async (store) => {
        const range = tableRange(game, mode);
        check('limit', wholeNumber(0), limit);
        check('offset', wholeNumber(0), offset);
        const scores: Score[] = [];
        let cursor = await store.index(index).openCursor(range, direction);
        if (cursor && offset > 0) cursor = await cursor.advance(offset);
        while (cursor && scores.length < limit) {
          const record = v.safeParse(scoreSchema, cursor.value);
          if (record.success) scores.push(record.output);
          cursor = await cursor.continue();
        }
        return scores;
      });

  /** The values of the field that follows `prefix` in the index's keys, but for damaged ones. */
  const listNames = (field: 'game' | 'mode', prefix: string[]): Promise<string[]> =>
    connection.transact('scores', 'readonly', async (store) => {
      const names = new Set<string>();
      for (let from = ''; ;) {
        // An array sorts after all text, and text with a NUL added comes right after that text.
        const range = IDBKeyRange.bound([...prefix, from], [...prefix, []]);
        const batch = (await store.index('by-date').getAll(range, LISTING_BATCH)) as Score[];
        for (const record of batch)
          if (v.is(fields[field], record[field])) names.add(record[field]);
        const last = batch[LISTING_BATCH - 1]?.[field];
        if (typeof last !== 'string') return [...names];
        from = `${last}\0`;
      }
    });

  /** The ids that this connection has added, or tried to. */
  const known = new Set<string>();

  /** It reads nothing first, so that a page which is being left can do it. False if the id is taken. */
  async function addNew(score: Score, record: unknown): Promise<boolean> {
    known.add(score.id);
    const row = toRecordRow(score, record);
    try {
      await connection.transactAcross(['scores', 'records'], 'readwrite', async (transaction) => {
        const adding = transaction.objectStore('scores').add(toScoreRecord(score));
        // If the next request throws, the abort that follows fails this one.
        adding.catch(() => undefined);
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
    await connection.transactAcross(['scores', 'records'], 'readwrite', async (transaction) => {
      const [scores, records] = [
        transaction.objectStore('scores'),
        transaction.objectStore('records'),
      ];
      const earlier = readScoreRecord(await scores.get(added.id));
      const merged = earlier ? mergeScores(earlier, added) : added;
      if (!earlier || isFurther(added, earlier)) await records.delete(added.id);
      const row = !(earlier && isFurther(earlier, added)) && toRecordRow(merged, record);
      if (row && (await records.count(added.id)) === 0) await records.put(row);
      await scores.put(toScoreRecord(merged));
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
      connection.transact('scores', 'readonly', async (store) =>
        valid(scoreSchema, [await store.get(check('id', fields.id, id))]).at(0),
      ),
    top: reader('best-first', 'next'),
    recent: reader('by-date', 'prev'),
    count: (game, mode) =>
      connection.transact('scores', 'readonly', async (store) =>
        store.index('by-date').count(tableRange(game, mode)),
      ),
    listTables: async (game) => listNames('mode', [check('game', fields.game, game)]),
    listGames: () => listNames('game', []),
  };
}

function tableRange(game: string, mode: string): IDBKeyRange {
  const table = [check('game', fields.game, game), check('mode', fields.mode, mode)];
  return IDBKeyRange.bound([...table, -Infinity], [...table, Infinity]);
}

/** Returns a score's fields, or throws, naming the one at fault. */
export function checkScore(score: unknown): Score {
  return checkRecord<Score>('score', fields, score);
}

/** A stored record, unless it is damaged. It keeps any fields that a newer version wrote. */
export function readScoreRecord(stored: unknown): Score | undefined {
  return v.is(scoreSchema, stored) ? stored : undefined;
}

/** A score as it is stored, with the field by which the tables are sorted. */
export function toScoreRecord(score: Score): Score & { negatedScore: number } {
  return { ...score, negatedScore: -score.score };
}

/** Makes one record of two results of the same run. */
export function mergeScores(earlier: Score, added: Score): Score {
  const { id, game } = earlier;
  if (added.game !== game)
    throw new StorageError('invalid', `"id" ${id} belongs to a run of "${game}".`);
  const { score, level, mode, tick } = isFurther(added, earlier) ? added : earlier;
  const name =
    added.score < earlier.score ? earlier.name || added.name : added.name || earlier.name;
  return { ...earlier, score, level, mode, name, ...(tick !== undefined && { tick }) };
}
