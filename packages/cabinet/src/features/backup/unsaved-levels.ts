import type { StoredLevel } from '@lilypad-arcade/storage';

const SOURCES = new Set<() => readonly StoredLevel[]>();

/** Has this page's backups include an editor's levels that storage has not taken, as on a full disk. */
export function backUpUnsavedLevels(source: () => readonly StoredLevel[]): void {
  SOURCES.add(source);
}

/** The levels that are still waiting, in every editor. */
export function unsavedLevels(): StoredLevel[] {
  return [...SOURCES].flatMap((source) => source());
}
