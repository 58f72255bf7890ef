import type { Database, EntryFilter } from '../database/database.js';
import type { Entry } from '../database/entry.js';
import { printable } from './printable.js';

/** Which entries an operator is looking for. */
export interface EntrySearch extends EntryFilter {
  /** A part of the name, in any case. */
  name?: string | undefined;
  /** The maximum number to give. */
  limit: number;
}

/** The latest entries that fit a search, latest first, and how many fit in all. */
export async function findEntries(
  database: Database,
  { name = '', limit, ...filter }: EntrySearch,
): Promise<{ entries: Entry[]; total: number }> {
  const latest = (all: Entry[]): Entry[] => all.sort((a, b) => b.date - a.date).slice(0, limit);
  // The two databases disagree about the case of most alphabets, so names are compared here.
  const wanted = fold(name);
  let entries: Entry[] = [];
  let total = 0;
  for await (const entry of database.list(filter)) {
    if (!fold(entry.name).includes(wanted)) continue;
    total++;
    if (entries.push(entry) > 2 * limit) entries = latest(entries);
  }
  return { entries: latest(entries), total };
}

const fold = (text: string): string => text.normalize('NFKC').toLowerCase();

const COLUMNS: Record<string, (entry: Entry) => string | number> = {
  ID: ({ id }) => id,
  'DATE (UTC)': ({ date }) => new Date(date).toISOString().replace(/T(\d+:\d+).*/, ' $1'),
  GAME: ({ game }) => game,
  MODE: ({ mode }) => mode,
  DAILY: ({ day }) => day ?? '-',
  SCORE: ({ score }) => score,
  LEVEL: ({ level }) => level,
  PLAYER: ({ player }) => player.slice(0, 8),
  // Last, so that a wide or right-to-left name moves no other column.
  NAME: ({ name }) => name,
};

/** A heading and one line for each entry, in columns, and safe to print in a terminal. */
export function formatEntries(entries: readonly Entry[]): string[] {
  const columns = Object.entries(COLUMNS).map(([heading, read]) => {
    const cells = [heading, ...entries.map((entry) => printable(String(read(entry))))];
    const width = cells.reduce((widest, { length }) => Math.max(widest, length), 0);
    return cells.map((cell) => cell.padEnd(width));
  });
  return Array.from({ length: entries.length + 1 }, (_, row) =>
    columns
      .map((cells) => cells[row])
      .join('  ')
      .trimEnd(),
  );
}
