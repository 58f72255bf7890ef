import type { SavedRun } from '@lilypad-arcade/storage';
import { hasBreakable, MAX_LEVELS } from '../levels/index.js';
import type { Options, Round } from '../rules/index.js';
import { mend } from '../sets/mend.js';

/** A level of a set. Its `id` outlasts any edit or move. */
export type SetLevel = Round & { id: string };

/** A stored save's snapshot, which also has the level in play as that was then. It may be damaged. */
export type StoredSnapshot = { inPlay?: SetLevel } | undefined;

/** A set's levels without its drafts, which have nothing to break. They may still need mending. */
export function withoutDrafts<Level extends Round>(levels: readonly Level[]): Level[] {
  return levels.filter(({ layout }) => hasBreakable(layout.toUpperCase())).slice(0, MAX_LEVELS);
}

/** The levels that a run of a set has, mended. */
export function playableLevels(levels: readonly SetLevel[]): SetLevel[] {
  return withoutDrafts(levels.map((level) => ({ ...mend(level), id: level.id })));
}

/** The last level at which a run may start, in a set of `count`. */
export function lastReached(cleared: number, count: number): number {
  return Math.min(cleared + 1, count);
}

/** The level at which a saved run began, in a set that may have shrunk to `count` since. */
export function startOf({ snapshot }: Pick<SavedRun, 'snapshot'>, count: number): number {
  const level = (snapshot as { options?: Partial<Options> } | undefined)?.options?.level;
  return typeof level === 'number' ? Math.min(level, count) : 1;
}

/** The number that a stored save's level has now. If it is gone, this is the number that it had. */
export function levelOf(
  { snapshot, level }: Pick<SavedRun, 'snapshot' | 'level'>,
  levels: readonly SetLevel[],
): number {
  const wanted = (snapshot as StoredSnapshot)?.inPlay?.id;
  return levels.findIndex(({ id }) => id === wanted) + 1 || level;
}

/** The query of the link that opens a set, at a level. */
export function setQuery(id: string, level = 1): URLSearchParams {
  return new URLSearchParams({ set: id, ...(level > 1 && { level: String(level) }) });
}
