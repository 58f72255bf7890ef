import * as v from 'valibot';
import type { Connection } from './connection.js';
import { check, checkObject, key, playerName, wholeNumber } from './fields.js';
import { StorageError } from './storage-error.js';

/** The result of one run. */
export interface Score {
  /** Identifies the run. */
  id: string;
  game: string;
  /** Each mode of a game has its own table. It may be empty. */
  mode: string;
  /** The player's name. It may be empty. */
  name: string;
  score: number;
  level: number;
  /** In milliseconds since the epoch. */
  date: number;
}

/** A result to add. The default `id` is random, and the default `date` is now. */
export type NewScore = Omit<Score, 'id' | 'date'> & Partial<Pick<Score, 'id' | 'date'>>;

/** The score tables. */
export interface ScoreStore {
  /**
   * Saves a run and returns its id. Adding an id again keeps one record: the better score with its
   * level, the first date, and the new name unless that is empty.
   */
  add(score: NewScore): Promise<string>;
  /** Up to `limit` runs, best first and the earlier first on a tie. Damaged records are skipped. */
  top(game: string, mode: string, limit: number): Promise<Score[]>;
}

/** The last moment that a `Date` can hold. */
const LATEST_DATE = 8.64e15;

const fields = {
  id: key(1),
  game: key(1),
  mode: key(0),
  name: playerName,
  score: wholeNumber(0),
  level: wholeNumber(1),
  date: wholeNumber(0, LATEST_DATE),
};
const scoreSchema = v.object(fields);
/** Keeps fields that it does not know, as a newer version may have written them. */
const recordSchema = v.looseObject(fields);

/** Makes the score tables of an open database. */
export function createScoreStore(connection: Connection): ScoreStore {
  return {
    async add(given) {
      const added = completeScore(given);
      return connection.transact('scores', 'readwrite', async (store) => {
        const earlier = v.safeParse(recordSchema, await store.get(added.id));
        const record = earlier.success ? merge(earlier.output, added) : added;
        return store.put({ ...record, negatedScore: -record.score });
      });
    },

    async top(game, mode, limit) {
      const table = [check('game', fields.game, game), check('mode', fields.mode, mode)];
      check('limit', wholeNumber(0), limit);
      return connection.transact('scores', 'readonly', async (store) => {
        const scores: Score[] = [];
        const range = IDBKeyRange.bound([...table, -Infinity], [...table, Infinity]);
        let cursor = await store.index('best-first').openCursor(range);
        while (cursor && scores.length < limit) {
          const record = v.safeParse(scoreSchema, cursor.value);
          if (record.success) scores.push(record.output);
          cursor = await cursor.continue();
        }
        return scores;
      });
    },
  };
}

function completeScore(given: NewScore): Score {
  checkObject('score', given);
  return {
    id: check('id', fields.id, given.id ?? randomId()),
    game: check('game', fields.game, given.game),
    mode: check('mode', fields.mode, given.mode),
    name: check('name', fields.name, given.name),
    score: check('score', fields.score, given.score),
    level: check('level', fields.level, given.level),
    date: check('date', fields.date, given.date ?? Date.now()),
  };
}

function merge(earlier: Score, added: Score): Score {
  const { id, game, mode } = earlier;
  if (added.game !== game || added.mode !== mode) {
    throw new StorageError('invalid', `"id" ${id} belongs to a run of "${game}", mode "${mode}".`);
  }
  const { score, level } = added.score > earlier.score ? added : earlier;
  return { ...earlier, score, level, name: added.name || earlier.name };
}

/** `crypto.randomUUID` is missing on plain-http origins. */
function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) =>
    part.toString(16).padStart(8, '0'),
  ).join('');
}
