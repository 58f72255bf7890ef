import type { SetContents } from '@lilypad-arcade/storage';
import type { Round } from '../../rules/index.js';
import { nameText, setName, type Name } from '../../sets/names.js';
import {
  clearedIds,
  lastReached,
  levelsAhead,
  startOf,
  withoutDrafts,
  type SetLevel,
} from '../playable.js';

/** A set as the library shows it. */
export interface ShelfEntry {
  id: string;
  isOwn: boolean;
  name: Name;
  /** Those with the most levels come first. */
  authors: string[];
  /** As they are stored, since mending thousands would hold up the page. */
  rounds: SetLevel[];
  best: number;
  /** The ids of those of its levels that have been cleared. */
  cleared: ReadonlySet<string>;
  /** The last level at which a run may start. */
  reached: number;
  /** Its latest unfinished run, which began at the level `start`. */
  save?: { start: number; level: number; date: number };
}

/** The player's own set, then those with an unfinished run, latest first, then the rest as they came. */
export function shelve(contents: readonly SetContents[]): ShelfEntry[] {
  return contents
    .map(entryOf)
    .sort(
      (first, second) =>
        Number(second.isOwn) - Number(first.isOwn) ||
        (second.save?.date ?? 0) - (first.save?.date ?? 0),
    );
}

/** Whether a set's name or one of its authors has this text in it, whatever its case and accents. */
export function matches({ name, authors }: ShelfEntry, search: string): boolean {
  const plain = (text: string): string =>
    text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return [nameText(name), ...authors].some((text) => plain(text).includes(plain(search.trim())));
}

function entryOf({ id, set, levels, saves: [save], ...standing }: SetContents): ShelfEntry {
  const rounds = withoutDrafts(levels);
  const count = rounds.length;
  return {
    id,
    isOwn: !set,
    name: setName(set),
    authors: authorsOf(rounds),
    rounds,
    best: standing.best,
    cleared: clearedIds(standing, rounds),
    reached: lastReached(standing.cleared, count),
    save:
      save && count > 0
        ? {
            start: startOf(save, count),
            level: levelsAhead(save, rounds)[0] ?? count,
            date: save.date,
          }
        : undefined,
  };
}

/** A name counts once, as it is first written, whatever its letter case. */
function authorsOf(rounds: readonly Round[]): string[] {
  const tally = new Map<string, { author: string; levels: number }>();
  for (const { author } of rounds) {
    if (!author) continue;
    const known = tally.get(author.toLowerCase()) ?? { author, levels: 0 };
    tally.set(author.toLowerCase(), { ...known, levels: known.levels + 1 });
  }
  return [...tally.values()]
    .sort((first, second) => second.levels - first.levels)
    .map(({ author }) => author);
}
