import * as v from 'valibot';
import type { Connection } from './connection.js';
import { check, checkRecord, key } from './fields.js';

/** A level that the player made. */
export interface StoredLevel {
  /** Unique among the levels of all games. `randomId` makes one. */
  id: string;
  /** The `id` of the game's rules. */
  game: string;
  name: string;
  /** The level, in the game's own text format. */
  layout: string;
  /** Levels are listed by this, lowest first. */
  position: number;
}

/** The player's own levels, one record each, so that two tabs do not undo each other's work. */
export interface LevelStore {
  /** A game's levels in order. Damaged records are skipped. */
  list(game: string): Promise<StoredLevel[]>;
  /** Adds or replaces all these levels, or none. */
  put(levels: readonly StoredLevel[]): Promise<void>;
  /**
   * Replaces the levels with these ids by what `change` makes of them, with no other write between.
   * Those it leaves out are deleted, and those it hands back as they came are not written. It may be
   * called twice, if the connection drops. Resolves to its result.
   */
  update(
    ids: readonly string[],
    change: (stored: StoredLevel[]) => StoredLevel[],
  ): Promise<StoredLevel[]>;
  delete(id: string): Promise<void>;
}

function text(maxLength: number): v.GenericSchema<string> {
  const range = `text of at most ${maxLength} characters`;
  return v.pipe(v.string(range), v.maxLength(maxLength, range));
}

const fields = {
  id: key(1),
  game: key(1),
  name: text(2000),
  layout: text(10_000),
  position: v.pipe(v.number('a finite number'), v.finite('a finite number')),
};
/** Accepts a valid level, and drops the fields that it does not know. */
export const levelSchema: v.GenericSchema<StoredLevel> = v.object(fields);

/** Makes the level records of an open database. */
export function createLevelStore(connection: Connection): LevelStore {
  return {
    list: (game) =>
      connection.transact('levels', 'readonly', async (store) => {
        check('game', fields.game, game);
        const records = await store
          .index('in-order')
          .getAll(IDBKeyRange.bound([game, -Infinity], [game, Infinity]));
        return records.filter((record) => v.is(levelSchema, record));
      }),

    async put(levels) {
      const checked = check('levels', v.array(v.unknown(), 'a list'), levels).map(checkLevel);
      await connection.transact('levels', 'readwrite', (store) =>
        Promise.all(checked.map(async (level) => store.put(level))),
      );
    },

    update: (ids, change) =>
      connection.transact('levels', 'readwrite', async (store) => {
        const records = await Promise.all(
          check('ids', v.array(fields.id, 'a list'), ids).map(async (id) => store.get(id)),
        );
        const stored = new Set(records.filter((record) => v.is(levelSchema, record)));
        const levels = change([...stored]);
        const kept = new Set(levels.map(({ id }) => id));
        const changed = levels.filter((level) => !stored.has(level)).map(checkLevel);
        await Promise.all([
          ...[...stored].map(async ({ id }) => kept.has(id) || store.delete(id)),
          ...changed.map(async (level) => store.put(level)),
        ]);
        return levels;
      }),

    delete: (id) =>
      connection.transact('levels', 'readwrite', async (store) =>
        store.delete(check('id', fields.id, id)),
      ),
  };
}

/** Returns a level's fields, or throws, naming the one at fault. */
export function checkLevel(level: unknown): StoredLevel {
  return checkRecord<StoredLevel>('level', fields, level);
}
