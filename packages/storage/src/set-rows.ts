import * as v from 'valibot';
import type { Reading, Writing } from './connection.js';
import { checkRecord, key, moment, text, wholeNumber } from './fields.js';

/** Stands for the player's own set, which is always there and has no record, where an id is needed. */
export const OWN_SET = 'own';

/** A named set of levels. */
export interface StoredSet {
  /** Unique among the sets of all games. `randomId` makes one. */
  id: string;
  /** The `id` of the game's rules. */
  game: string;
  name: string;
  /** When it was added, in milliseconds since the epoch. */
  date: number;
  /** A fingerprint of what it was imported from, so that the same is not added twice. */
  source?: string;
}

/** How the player has done in a set. */
export interface SetStanding {
  /** The best score, which is 0 before there is one. */
  best: number;
  /** How far play has come, as a number of levels from the first. */
  cleared: number;
  /** The ids of the levels that were cleared, wherever an edit has moved them. Without it, go by `cleared`. */
  clearedLevels?: string[];
}

/** A standing as it is stored and backed up. */
export interface StandingRow extends SetStanding {
  game: string;
  set: string;
}

/** The id of a named set. */
export const namedSetId: v.GenericSchema<string> = v.pipe(
  key(1),
  v.notValue(OWN_SET, 'the id of a named set'),
);

export const setName: v.GenericSchema<string> = text(2000);

const setFields = {
  id: namedSetId,
  game: key(1),
  name: setName,
  date: moment,
  source: v.optional(key(1)),
};
export const setSchema: v.GenericSchema<StoredSet> = v.object(setFields);

const standingFields = {
  game: key(1),
  set: key(1),
  best: wholeNumber(0),
  cleared: wholeNumber(0),
  clearedLevels: v.optional(v.array(key(1), 'a list of ids')),
};
export const standingSchema: v.GenericSchema<StandingRow> = v.object(standingFields);

/** Returns a set's fields, or throws, naming the one at fault. */
export function checkSet(set: unknown): StoredSet {
  return checkRecord<StoredSet>('set', setFields, set);
}

/** Returns a standing's fields, or throws, naming the one at fault. */
export function checkStanding(standing: unknown): StandingRow {
  return checkRecord<StandingRow>('standing', standingFields, standing);
}

/** A game's named set, unless it is gone or damaged. */
export async function readSet(
  transaction: Reading,
  game: string,
  id: string,
): Promise<StoredSet | undefined> {
  const stored = await transaction.objectStore('sets').get(id);
  return v.is(setSchema, stored) && stored.game === game ? stored : undefined;
}

/** Whether there is such a set. The player's own always is. */
export async function hasSet(transaction: Reading, game: string, id = OWN_SET): Promise<boolean> {
  return id === OWN_SET || (await readSet(transaction, game, id)) !== undefined;
}

/** A set's standing, which is all zeros if it is missing or damaged. */
export async function readStanding(
  transaction: Reading,
  game: string,
  set: string,
): Promise<SetStanding> {
  const stored = await transaction.objectStore('standings').get([game, set]);
  const { best = 0, cleared = 0, clearedLevels } = v.is(standingSchema, stored) ? stored : {};
  return { best, cleared, ...(clearedLevels && { clearedLevels }) };
}

/** Keeps the higher of each number, and the levels of both. Resolves to whether anything rose. */
export async function raiseStanding(transaction: Writing, row: StandingRow): Promise<boolean> {
  const { game, set } = row;
  const { best, cleared, clearedLevels: known = [] } = await readStanding(transaction, game, set);
  const clearedLevels = [...new Set([...known, ...(row.clearedLevels ?? [])])];
  if (row.best <= best && row.cleared <= cleared && clearedLevels.length <= known.length)
    return false;
  await transaction.objectStore('standings').put({
    game,
    set,
    best: Math.max(best, row.best),
    cleared: Math.max(cleared, row.cleared),
    ...(clearedLevels.length > 0 && { clearedLevels }),
  });
  return true;
}
