import * as v from 'valibot';
import type { Connection } from './connection.js';
import { check, key, wholeNumber } from './fields.js';

/** How far the player has come in each game. */
export interface ProgressStore {
  /** The highest level reached, which is 1 in a game never played. */
  get(game: string): Promise<number>;
  /** Notes a level as reached. Progress never goes back. */
  reach(game: string, level: number): Promise<void>;
}

const gameSchema = key(1);
const levelSchema = wholeNumber(1);

/** The level that a progress record holds, which is 1 if it is missing or damaged. */
export const readLevel = (stored: unknown): number => (v.is(levelSchema, stored) ? stored : 1);

/** Makes the progress records of an open database. */
export function createProgressStore(connection: Connection): ProgressStore {
  return {
    get: (game) =>
      connection.transact('progress', 'readonly', async (store) =>
        readLevel(await store.get(check('game', gameSchema, game))),
      ),
    reach: (game, level) =>
      connection.transact('progress', 'readwrite', async (store) => {
        const reached = readLevel(await store.get(check('game', gameSchema, game)));
        if (check('level', levelSchema, level) > reached) await store.put(level, game);
      }),
  };
}
