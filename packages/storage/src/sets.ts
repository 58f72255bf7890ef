import * as v from 'valibot';
import type { Connection, Reading, Writing } from './connection.js';
import { check, checkObject, key, valid } from './fields.js';
import { inBatches } from './in-batches.js';
import { keysUnder } from './keys-under.js';
import { checkLevel, levelsIn, readLevels, type StoredLevel } from './levels.js';
import { randomId } from './random-id.js';
import { readRows } from './save-rows.js';
import type { SavedRun } from './saved-run.js';
import {
  checkSet,
  checkStanding,
  hasSet,
  namedSetId,
  OWN_SET,
  raiseStanding,
  readSet,
  readStanding,
  setName,
  setSchema,
  type SetStanding,
  type StoredSet,
} from './set-rows.js';
import { refusal } from './storage-error.js';

/** How many named sets a game can have. */
const MAX_SETS = 1000;
/** How many levels can be stored in all, before no set is added. So many still fit in a backup. */
const MAX_STORED_LEVELS = 20_000;

/** A set to add. The default `id` is random, and the default `date` is now. */
export type NewSet = Omit<StoredSet, 'id' | 'date'> & Partial<Pick<StoredSet, 'id' | 'date'>>;

/** A level of a set to add. The default `id` is random. */
export type NewLevel = Omit<StoredLevel, 'id' | 'game' | 'set' | 'position'> & { id?: string };

/** A set with all that belongs to it. */
export interface SetContents extends SetStanding {
  /** It is `OWN_SET` for the player's own. */
  id: string;
  /** The player's own set has none. */
  set?: StoredSet;
  levels: StoredLevel[];
  /** Its unfinished runs, newest first, without their records. */
  saves: Omit<SavedRun, 'record'>[];
}

/** The named sets of levels, and how the player has done in each. Their levels are in `levels`. */
export interface SetStore {
  /** A game's named sets, by name. Damaged records are skipped. */
  list(game: string): Promise<StoredSet[]>;
  /** The named set with this id, if it is there. */
  get(game: string, id: string): Promise<StoredSet | undefined>;
  /** The player's own set and then every other, by name, all read at one moment. */
  contents(game: string): Promise<SetContents[]>;
  /**
   * Adds a set with these levels in order, or nothing. If the game has one with the same `id`, or
   * with the same `source` and still these levels, it resolves to that one instead. One whose levels
   * differ gives its `source` up to the new set. Past a limit, it fails as `invalid`.
   */
  add(set: NewSet, levels: readonly NewLevel[]): Promise<StoredSet>;
  /** It does nothing if the set is gone. */
  rename(id: string, name: string): Promise<void>;
  /** Deletes a named set with its levels, its standing and its unfinished runs. */
  delete(id: string): Promise<void>;
  /** The best score and progress in a named set, or in `OWN_SET`. */
  standing(game: string, id: string): Promise<SetStanding>;
  /** Notes a score or progress, neither of which ever goes back. It does nothing if the set is gone. */
  raise(game: string, id: string, standing: Partial<SetStanding>): Promise<void>;
}

const WITH_CONTENTS = ['sets', 'standings', 'levels', 'saves', 'save-parts'] as const;

/** Makes the sets of an open database. */
export function createSetStore(connection: Connection): SetStore {
  const { transactAcross } = connection;
  return {
    list: (game) => transactAcross(['sets'], 'readonly', (reading) => readSets(reading, game)),

    get: (game, id) =>
      transactAcross(['sets'], 'readonly', async (reading) =>
        readSet(reading, check('game', key(1), game), check('id', key(1), id)),
      ),

    contents: (game) =>
      transactAcross(WITH_CONTENTS, 'readonly', (reading) => readContents(reading, game)),

    async add(given, levels) {
      checkObject('set', given);
      const set = checkSet({
        ...given,
        id: given.id ?? randomId(),
        date: given.date ?? Date.now(),
      });
      const rows = check(
        'levels',
        v.array(v.looseObject({}, 'a list of levels'), 'a list'),
        levels,
      ).map(({ id = randomId(), ...level }, position) =>
        checkLevel({ ...level, id, game: set.game, set: set.id, position }),
      );
      return transactAcross(['sets', 'levels'], 'readwrite', (writing) => add(writing, set, rows));
    },

    rename: (id, name) =>
      connection.transact('sets', 'readwrite', async (store) => {
        check('name', setName, name);
        const stored = await store.get(check('id', namedSetId, id));
        if (v.is(setSchema, stored)) await store.put({ ...stored, name });
      }),

    delete: (id) => transactAcross(WITH_CONTENTS, 'readwrite', (writing) => remove(writing, id)),

    standing: (game, id) =>
      transactAcross(['standings'], 'readonly', async (reading) =>
        readStanding(reading, check('game', key(1), game), check('id', key(1), id)),
      ),

    async raise(game, set, standing) {
      checkObject('standing', standing);
      const row = checkStanding({
        game,
        set,
        best: standing.best ?? 0,
        cleared: standing.cleared ?? 0,
        clearedLevels: standing.clearedLevels,
      });
      const raise = async (writing: Writing): Promise<unknown> =>
        (await hasSet(writing, game, set)) && raiseStanding(writing, row);
      await transactAcross(['sets', 'standings'], 'readwrite', raise, ['standings']);
    },
  };
}

async function readSets(transaction: Reading, game: string): Promise<StoredSet[]> {
  const index = transaction.objectStore('sets').index('by-game');
  const sets = valid(setSchema, await index.getAll(check('game', key(1), game)));
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return sets.sort((first, second) => compare(first.name, second.name) || first.date - second.date);
}

async function readContents(reading: Reading, game: string): Promise<SetContents[]> {
  const sets = await readSets(reading, game);
  const saves = [...(await readRows(reading))]
    .flatMap(([id, [row]]) => (row?.game === game ? { ...row, id, record: undefined } : []))
    .sort((first, second) => second.date - first.date);
  return Promise.all(
    [undefined, ...sets].map(async (set) => {
      const id = set?.id ?? OWN_SET;
      const [levels, standing] = await Promise.all([
        readLevels(reading, game, id),
        readStanding(reading, game, id),
      ]);
      return { id, set, levels, ...standing, saves: saves.filter((save) => save.set === id) };
    }),
  );
}

async function add(
  writing: Writing,
  set: StoredSet,
  levels: readonly StoredLevel[],
): Promise<StoredSet> {
  const sets = await readSets(writing, set.game);
  const same = sets.find(({ id }) => id === set.id);
  if (same) return same;
  for (const { source, ...earlier } of sets) {
    if (!source || source !== set.source) continue;
    const stored = await readLevels(writing, set.game, earlier.id);
    if (designOf(stored) === designOf(levels)) return { ...earlier, source };
    await writing.objectStore('sets').put(earlier);
  }
  const store = writing.objectStore('levels');
  if (sets.length >= MAX_SETS) {
    throw refusal(
      { code: 'too-many-sets', limit: MAX_SETS },
      'There is room for 1,000 sets. Delete one first.',
    );
  }
  if ((await store.count()) + levels.length > MAX_STORED_LEVELS) {
    throw refusal(
      { code: 'too-many-levels', limit: MAX_STORED_LEVELS },
      'There is room for 20,000 levels in all. Delete a set first.',
    );
  }
  await writing.objectStore('sets').add(set);
  await inBatches(levels, async (level) => store.put(level));
  return set;
}

function designOf(levels: readonly StoredLevel[]): string {
  return JSON.stringify(
    levels.map(({ name, author, layout, bonuses }) => [name, author, layout, bonuses]),
  );
}

async function remove(writing: Writing, id: string): Promise<void> {
  const set = await writing.objectStore('sets').get(check('id', namedSetId, id));
  if (!v.is(setSchema, set)) return;
  const levels = writing.objectStore('levels');
  const ids = await levels.index('in-set').getAllKeys(levelsIn(set.game, id));
  await Promise.all(ids.map(async (level) => levels.delete(level)));
  for (const [run, rows] of await readRows(writing)) {
    if (rows[0]?.set !== id) continue;
    for (const row of rows) await writing.objectStore('saves').delete(row.id);
    await writing.objectStore('save-parts').delete(keysUnder(run));
  }
  await writing.objectStore('standings').delete([set.game, id]);
  await writing.objectStore('sets').delete(id);
}
