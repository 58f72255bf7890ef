import * as v from 'valibot';
import type { Connection, Reading, Writing } from './connection.js';
import { check, checkRecord, key, text } from './fields.js';
import { keysUnder } from './keys-under.js';
import { hasSet, namedSetId, OWN_SET } from './set-rows.js';

/** A level that the player made or imported. */
export interface StoredLevel {
  /** Unique among the levels of all games. `randomId` makes one. */
  id: string;
  /** The `id` of the game's rules. */
  game: string;
  /** The id of its named set. Without one, it is in the player's own. */
  set?: string;
  name: string;
  author?: string;
  /** The level, in the game's own text format. */
  layout: string;
  /** What its cells hold besides, in the game's own text format. */
  bonuses?: string;
  /** Levels are listed by this, lowest first. */
  position: number;
}

/** The levels of all sets, one record each, so that two tabs do not undo each other's work. */
export interface LevelStore {
  /** The levels of a set in order, by default the player's own. Damaged records are skipped. */
  list(game: string, set?: string): Promise<StoredLevel[]>;
  /** Adds or replaces all these levels, or none. One whose set is gone is left out. */
  put(levels: readonly StoredLevel[]): Promise<void>;
  /**
   * Replaces the levels with these ids by what `change` makes of them, with no other write between.
   * Those it leaves out are deleted, and those it hands back as they came are not written. It may be
   * called twice, if the connection drops. Resolves to its result, less any whose set is gone.
   */
  update(
    ids: readonly string[],
    change: (stored: StoredLevel[]) => StoredLevel[],
  ): Promise<StoredLevel[]>;
  delete(id: string): Promise<void>;
}

const fields = {
  id: key(1),
  game: key(1),
  set: v.optional(namedSetId),
  name: text(2000),
  author: v.optional(text(2000)),
  layout: text(10_000),
  bonuses: v.optional(text(10_000)),
  position: v.pipe(v.number('a finite number'), v.finite('a finite number')),
};
/** Accepts a valid level, and drops the fields that it does not know. */
export const levelSchema: v.GenericSchema<StoredLevel> = v.object(fields);

/** Makes the level records of an open database. */
export function createLevelStore(connection: Connection): LevelStore {
  const write = <Result>(work: (transaction: Writing) => Promise<Result>): Promise<Result> =>
    connection.transactAcross(['levels', 'sets'], 'readwrite', work, ['levels']);

  return {
    list: (game, set = OWN_SET) =>
      connection.transactAcross(['levels'], 'readonly', async (transaction) =>
        readLevels(transaction, check('game', fields.game, game), check('set', key(1), set)),
      ),

    async put(levels) {
      const checked = check('levels', v.array(v.unknown(), 'a list'), levels).map(checkLevel);
      await write(async (transaction) => {
        const store = transaction.objectStore('levels');
        const kept = await withSets(transaction, checked);
        await Promise.all(kept.map(async (level) => store.put(level)));
      });
    },

    update: (ids, change) =>
      write(async (transaction) => {
        const store = transaction.objectStore('levels');
        const records = await Promise.all(
          check('ids', v.array(fields.id, 'a list'), ids).map(async (id) => store.get(id)),
        );
        const stored = new Set(records.filter((record) => v.is(levelSchema, record)));
        const levels = await withSets(transaction, change([...stored]));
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

/** The keys of a named set's levels in the index `in-set`. */
export function levelsIn(game: string, set: string): IDBKeyRange {
  return IDBKeyRange.bound([game, set, -Infinity], [game, set, Infinity]);
}

/** The valid levels of a set, in order. */
export async function readLevels(
  transaction: Reading,
  game: string,
  set: string,
): Promise<StoredLevel[]> {
  const records = await (set === OWN_SET
    ? readOwnRecords(transaction, game)
    : transaction.objectStore('levels').index('in-set').getAll(levelsIn(game, set)));
  return records.filter((record) => v.is(levelSchema, record));
}

/** No index holds just the levels without a set, so keys alone tell them from the thousands with one. */
async function readOwnRecords(transaction: Reading, game: string): Promise<unknown[]> {
  const store = transaction.objectStore('levels');
  const ofGame = keysUnder(game);
  const [all, inSets] = await Promise.all([
    store.index('in-order').getAllKeys(ofGame),
    store.index('in-set').getAllKeys(ofGame),
  ]);
  const others = new Set(inSets);
  return Promise.all(all.filter((id) => !others.has(id)).map(async (id) => store.get(id)));
}

/** Another tab may delete a set while an editor still has changes to write to it. */
async function withSets(
  transaction: Writing,
  levels: readonly StoredLevel[],
): Promise<StoredLevel[]> {
  const found = await Promise.all(levels.map(({ game, set }) => hasSet(transaction, game, set)));
  return levels.filter((_, index) => found[index]);
}

/** Returns a level's fields, or throws, naming the one at fault. */
export function checkLevel(level: unknown): StoredLevel {
  return checkRecord<StoredLevel>('level', fields, level);
}
