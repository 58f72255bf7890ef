import * as v from 'valibot';
import type { Connection } from './connection.js';
import { check, checkRecord, key, moment, wholeNumber } from './fields.js';

/** A run that has not ended. */
export interface SavedRun {
  /** Identifies the run. Its score will have the same id. */
  id: string;
  game: string;
  mode: string;
  seed: number;
  level: number;
  score: number;
  lives: number;
  kind: 'normal' | 'daily' | 'practice' | 'unranked';
  /** The UTC date of a daily run, as in `2027-03-14`. */
  day?: string;
  /** Some of it was played below full speed. */
  slowed: boolean;
  /** When it was saved, in milliseconds since the epoch. */
  date: number;
  /** The exact state. Storage does not look inside, so it may be missing or damaged. */
  snapshot: unknown;
}

/** The runs that can be continued. */
export interface SaveStore {
  /** Adds or replaces a save. The write is under way on return, so a closing page may call it. */
  put(save: SavedRun): Promise<void>;
  /** A game's saves, newest first. Skips damaged ones, and clears those of runs with a score. */
  list(game: string): Promise<SavedRun[]>;
  delete(id: string): Promise<void>;
}

const DAY_SHAPE = 'a date such as 2027-03-14';

const fields = {
  id: key(1),
  game: key(1),
  mode: key(0),
  seed: wholeNumber(Number.MIN_SAFE_INTEGER),
  level: wholeNumber(1),
  score: wholeNumber(0),
  lives: wholeNumber(0),
  kind: v.picklist(
    ['normal', 'daily', 'practice', 'unranked'],
    '"normal", "daily", "practice" or "unranked"',
  ),
  day: v.optional(v.pipe(v.string(DAY_SHAPE), v.isoDate(DAY_SHAPE))),
  slowed: v.boolean('true or false'),
  date: moment,
  snapshot: v.optional(v.unknown()),
};
const saveSchema = v.object(fields);

/** Makes the saved runs of an open database. */
export function createSaveStore(connection: Connection): SaveStore {
  const remove = (id: string): Promise<void> =>
    connection.transact('saves', 'readwrite', async (store) =>
      store.delete(check('id', fields.id, id)),
    );

  return {
    put: (save) =>
      connection.transact('saves', 'readwrite', async (store) => {
        const written = store.put(checkRecord<SavedRun>('save', fields, save));
        // Left alone, a transaction commits only after a reply that a closing page never hears.
        store.transaction.commit();
        await written;
      }),

    async list(game) {
      check('game', fields.game, game);
      const found = await connection.transactAcross(
        ['saves', 'scores'],
        'readonly',
        async (transaction) => {
          const saves = (await transaction.objectStore('saves').getAll())
            .filter((record): record is SavedRun => v.is(saveSchema, record))
            .filter((save) => save.game === game);
          const scores = transaction.objectStore('scores');
          return Promise.all(
            saves.map(async (save) => ({ save, ended: (await scores.count(save.id)) > 0 })),
          );
        },
      );
      // Tidying can wait for the next time if it fails.
      await Promise.allSettled(
        found.filter(({ ended }) => ended).map(({ save }) => remove(save.id)),
      );
      return found
        .filter(({ ended }) => !ended)
        .map(({ save }) => save)
        .sort((first, second) => second.date - first.date);
    },

    delete: remove,
  };
}
