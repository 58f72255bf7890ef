import * as v from 'valibot';
import type { Writing } from './connection.js';
import { valid } from './fields.js';
import { inBatches } from './in-batches.js';
import { levelSchema, type StoredLevel } from './levels.js';
import { randomId } from './random-id.js';
import type { SavedRun } from './saved-run.js';
import { OWN_SET, raiseStanding, setSchema, type StandingRow, type StoredSet } from './set-rows.js';

/** The named sets in a backup, and all that can belong to one. */
export interface BackupSets {
  sets: StoredSet[];
  standings: StandingRow[];
  levels: StoredLevel[];
  saves: SavedRun[];
}

/** A level, a standing or a save. */
export interface SetMember {
  game: string;
  set?: string;
}

const placeOf = (game: string, set = OWN_SET): string => JSON.stringify([game, set]);

const byPosition = (first: StoredLevel, second: StoredLevel): number =>
  first.position - second.position;

/** Makes a test of whether something is in one of these sets, or needs none. */
export function belongsTo(sets: readonly StoredSet[]): (member: SetMember) => boolean {
  const places = new Set(sets.map(({ game, id }) => placeOf(game, id)));
  return ({ game, set = OWN_SET }) => set === OWN_SET || places.has(placeOf(game, set));
}

/**
 * Adds the sets that are not here yet, by id or by source. Resolves to their number, and to the
 * backup with the ids that its sets have here.
 */
export async function addSets<Backup extends BackupSets>(
  transaction: Writing,
  backup: Backup,
): Promise<[added: number, backup: Backup]> {
  const store = transaction.objectStore('sets');
  const known = valid(setSchema, await store.getAll());
  const storedCount = known.length;
  const offered = new Set(backup.sets.map(({ id }) => id));
  const ids = new Map<string, string>();
  for (const set of backup.sets) {
    const ofGame = known.filter(({ game }) => game === set.game);
    let match =
      ofGame.find(({ id }) => id === set.id) ??
      // One that the backup has too is another set: an edited one, beside its original.
      ofGame.find(({ id, source }) => source && source === set.source && !offered.has(id));
    if (!match) {
      match = known.some(({ id }) => id === set.id) ? { ...set, id: randomId() } : set;
      known.push(match);
      await store.put(match);
    }
    ids.set(placeOf(set.game, set.id), match.id);
  }
  const moved = <Member extends SetMember>(member: Member): Member => {
    const set = ids.get(placeOf(member.game, member.set));
    return set ? { ...member, set } : member;
  };
  const { levels, standings, saves } = backup;
  return [
    known.length - storedCount,
    {
      ...backup,
      levels: levels.map(moved),
      standings: standings.map(moved),
      saves: saves.map(moved),
    },
  ];
}

/** Resolves to the number of sets whose best score or progress rose. */
export async function addStandings(
  transaction: Writing,
  standings: readonly StandingRow[],
  levelIds: ReadonlyMap<string, string>,
): Promise<number> {
  const raised = new Set<string>();
  for (const row of standings) {
    const clearedLevels = row.clearedLevels?.map((id) => levelIds.get(id) ?? id);
    if (await raiseStanding(transaction, { ...row, clearedLevels }))
      raised.add(placeOf(row.game, row.set));
  }
  return raised.size;
}

const placeSchema = v.looseObject({
  inPlay: v.optional(v.looseObject({ id: v.string() })),
  passed: v.optional(v.array(v.string())),
});

/** A set's save names levels in its snapshot. This gives it the ids that they have here. */
export function withLevelIds(save: SavedRun, levelIds: ReadonlyMap<string, string>): SavedRun {
  const { set, snapshot } = save;
  if (!set || !v.is(placeSchema, snapshot)) return save;
  const here = (id: string): string => levelIds.get(id) ?? id;
  const { inPlay, passed } = snapshot;
  return {
    ...save,
    snapshot: {
      ...snapshot,
      ...(inPlay && { inPlay: { ...inPlay, id: here(inPlay.id) } }),
      ...(passed && { passed: passed.map(here) }),
    },
  };
}

/** Adds at the end of each set the levels that it lacks. Resolves to their number, and to the id that each level has here. */
export async function addLevels(
  transaction: Writing,
  levels: readonly StoredLevel[],
): Promise<[added: number, ids: Map<string, string>]> {
  const store = transaction.objectStore('levels');
  const stored = (await store.getAll()).filter((record) => v.is(levelSchema, record));
  const contentOf = ({ game, set, name, layout, author, bonuses }: StoredLevel): string =>
    JSON.stringify([game, set, name, layout, author, bonuses]);
  const ids = new Set(stored.map(({ id }) => id));
  // Only what was here before counts, as a set may hold the same level twice on purpose.
  const known = new Map<string, string[]>();
  for (const level of stored.sort(byPosition)) {
    const content = contentOf(level);
    const twins = known.get(content) ?? [];
    twins.push(level.id);
    known.set(content, twins);
  }
  const idsHere = new Map<string, string>();
  const added: StoredLevel[] = [];
  for (const level of levels.toSorted(byPosition)) {
    const twins = known.get(contentOf(level));
    if (!twins) added.push(level);
    else if (!twins.includes(level.id)) idsHere.set(level.id, twins.shift() ?? level.id);
  }

  const lastPositions = new Map<string, number>();
  for (const { game, set, position } of stored) {
    const place = placeOf(game, set);
    lastPositions.set(place, Math.max(position, lastPositions.get(place) ?? position));
  }
  await inBatches(added, async (level) => {
    const place = placeOf(level.game, level.set);
    const id = ids.has(level.id) ? randomId() : level.id;
    const position = Math.max(level.position, (lastPositions.get(place) ?? -Infinity) + 1);
    ids.add(id);
    idsHere.set(level.id, id);
    lastPositions.set(place, position);
    return store.put({ ...level, id, position });
  });
  return [added.length, idsHere];
}
