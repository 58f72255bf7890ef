import type { SavedRun, SetStanding } from '@lilypad-arcade/storage';
import { hasBreakable, MAX_LEVELS } from '../levels/index.js';
import type { Options, Round } from '../rules/index.js';
import { mend } from '../sets/mend.js';

/** A level of a set. Its `id` outlasts any edit or move. */
export type SetLevel = Round & { id: string };

/** What a stored save's snapshot holds besides the run. It may be damaged. */
export interface SetPlace {
  /** The level in play, as it was then. */
  inPlay?: SetLevel;
  /** The ids of the levels that the run has played, or began after. Older saves have none. */
  passed?: string[];
}

/** A set's levels without its drafts, which have nothing to break. They may still need mending. */
export function withoutDrafts<Level extends Round>(levels: readonly Level[]): Level[] {
  return levels.filter(({ layout }) => hasBreakable(layout.toUpperCase())).slice(0, MAX_LEVELS);
}

/** The levels that a run of a set has, mended. */
export function playableLevels(levels: readonly SetLevel[]): SetLevel[] {
  return withoutDrafts(levels.map((level) => ({ ...mend(level), id: level.id })));
}

/** The ids of the levels that a standing has cleared, among a set's playable ones. */
export function clearedIds(
  { cleared, clearedLevels }: SetStanding,
  levels: readonly SetLevel[],
): Set<string> {
  const ids = levels.map(({ id }) => id);
  const listed = new Set(clearedLevels ?? ids.slice(0, cleared));
  return new Set(ids.filter((id) => listed.has(id)));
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

/**
 * The numbers of the levels that a stored save has yet to finish, in the set as it is now: the one in
 * play, unless that is gone, and then all that it has not passed.
 */
export function levelsAhead(
  { snapshot, level }: Pick<SavedRun, 'snapshot' | 'level'>,
  levels: readonly SetLevel[],
): number[] {
  const { inPlay, passed } = (snapshot ?? {}) as SetPlace;
  const ids = levels.map(({ id }) => id);
  const current = ids.findIndex((id) => id === inPlay?.id) + 1;
  const behind = new Set(Array.isArray(passed) ? passed : ids.slice(0, (current || level) - 1));
  const rest = ids.flatMap((id, index) => (behind.has(id) || id === inPlay?.id ? [] : index + 1));
  return current ? [current, ...rest] : rest;
}

/** The query of the link that opens a set, at a level. */
export function setQuery(id: string, level = 1): URLSearchParams {
  return new URLSearchParams({ set: id, ...(level > 1 && { level: String(level) }) });
}
