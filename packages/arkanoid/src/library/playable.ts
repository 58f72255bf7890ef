import type { SavedRun } from '@lilypad-arcade/storage';
import { hasBreakable, MAX_LEVELS } from '../levels/index.js';
import type { Options, Round } from '../rules/index.js';
import { mend } from '../sets/mend.js';

/** A set's levels without its drafts, which have nothing to break. They may still need mending. */
export function withoutDrafts(levels: readonly Round[]): Round[] {
  return levels.filter(({ layout }) => hasBreakable(layout.toUpperCase())).slice(0, MAX_LEVELS);
}

/** The `rounds` option that a set's stored levels make. */
export function playableRounds(levels: readonly Round[]): Round[] {
  return withoutDrafts(levels.map(mend));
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

/** The query of the link that opens a set, at a level. */
export function setQuery(id: string, level = 1): URLSearchParams {
  return new URLSearchParams({ set: id, ...(level > 1 && { level: String(level) }) });
}
