import type { Reading, Writing } from './connection.js';
import { valid } from './fields.js';
import { inBatches, inTasks, nextTaskIn } from './in-batches.js';
import { readScoreRow, scoreSchema, tableRange, toScoreRow, type Score } from './score-rows.js';

// A browser takes 0.1 to 0.2 ms to write a row, whatever its size. So an import writes the older
// runs of a table in packs, best first. A run is in a row of `scores` or in a pack.

/** Where scores are. */
export const SCORE_STORES = ['scores', 'score-packs'] as const;
/** Every pack of a table but its last has this many. */
export const PACK_SIZE = 250;
/** So many of a table's latest runs are rows, so that listing them opens no pack. */
export const LATEST_ROWS = 20;
/** A year of daily tables is a thousand. */
const TABLES_AT_ONCE = 25;

export type Table = Pick<Score, 'game' | 'mode'>;

interface Pack extends Table {
  /** How many scores are in the table's earlier packs. */
  start: number;
  /** Those of its scores, for the index. */
  ids: string[];
  scores: Score[];
}

/** The order of a table, which is that of the index `best-first`. */
export function bestFirst(first: Score, second: Score): number {
  return second.score - first.score || earliestFirst(first, second);
}

/** The order of the index `by-date`. */
export function earliestFirst(first: Score, second: Score): number {
  return first.date - second.date || (first.id < second.id ? -1 : 1);
}

/** The valid scores of the packs in a range of keys, or of all. */
export async function readPacked(reading: Reading, range?: IDBKeyRange): Promise<Score[]> {
  const packs: Score[][] = [];
  // Between packs, the page can answer.
  for await (const { value } of reading.objectStore('score-packs').iterate(range))
    packs.push(valid(scoreSchema, scoresIn(value)));
  return packs.flat();
}

export async function countPacked(reading: Reading, { game, mode }: Table): Promise<number> {
  const last = await reading.objectStore('score-packs').openCursor(tableRange(game, mode), 'prev');
  return last ? last.key[2] + scoresIn(last.value).length : 0;
}

async function findPacked(reading: Reading, id: string): Promise<Score | undefined> {
  const pack = await reading.objectStore('score-packs').index('by-id').get(id);
  return valid(scoreSchema, scoresIn(pack)).find((score) => score.id === id);
}

/** The run with this id, wherever it is, unless it is damaged. */
export async function findScore(reading: Reading, id: string): Promise<Score | undefined> {
  return readScoreRow(await reading.objectStore('scores').get(id)) ?? findPacked(reading, id);
}

/** Fails the transaction if a pack has this id. The unique index does that, so nothing waits for a reading. */
export function refusePacked(writing: Writing, id: string): Promise<unknown> {
  const store = writing.objectStore('score-packs');
  const probe: Pack = { game: '', mode: '', start: 0, ids: [id], scores: [] };
  return Promise.all([store.add(probe), store.delete([probe.game, probe.mode, probe.start])]);
}

/** Takes a run out of its pack, if it is in one. */
export async function unpackScore(writing: Writing, id: string): Promise<Score | undefined> {
  const found = await findPacked(writing, id);
  if (!found) return undefined;
  const all = await readPacked(writing, tableRange(found.game, found.mode));
  await clearTable(writing, found);
  await putPacks(
    writing,
    found,
    all.filter((score) => score.id !== id),
  );
  return found;
}

/**
 * Puts these scores in place of the packed ones of the `changed` tables, the latest of each as rows.
 * Those of other tables are ignored.
 */
export async function repack(
  writing: Writing,
  changed: Iterable<Table>,
  scores: Iterable<Score>,
  onProgress: (share: number) => void,
): Promise<void> {
  const nameOf = ({ game, mode }: Table): string => `${game.length} ${game}${mode}`;
  const tables = new Map<string, { table: Table; members: Score[] }>();
  await inTasks(writing, changed, (table) => tables.set(nameOf(table), { table, members: [] }));
  await inTasks(writing, scores, (score) => tables.get(nameOf(score))?.members.push(score));
  const all = [...tables.values()];
  const total = all.reduce((sum, { members }) => sum + members.length, 0);
  let written = 0;
  const count = (more: number): void => onProgress((written += more) / (total || 1));
  // All are cleared first: a run may move between tables, and no two packs may have its id.
  await inBatches(all, ({ table }) => clearTable(writing, table));
  await inBatches(
    all,
    async ({ table, members }) => {
      await nextTaskIn(writing);
      const latest = members.sort(earliestFirst).splice(-LATEST_ROWS);
      await putRows(writing, latest);
      count(latest.length);
      await putPacks(writing, table, members, count);
    },
    TABLES_AT_ONCE,
  );
}

export async function putRows(writing: Writing, scores: readonly Score[]): Promise<void> {
  const store = writing.objectStore('scores');
  await inBatches(scores, async (score) => store.put(toScoreRow(score)));
}

function clearTable(writing: Writing, { game, mode }: Table): Promise<void> {
  return writing.objectStore('score-packs').delete(tableRange(game, mode));
}

async function putPacks(
  writing: Writing,
  { game, mode }: Table,
  all: Score[],
  onPut?: (count: number) => void,
): Promise<void> {
  const store = writing.objectStore('score-packs');
  all.sort(bestFirst);
  for (let start = 0; start < all.length; start += PACK_SIZE) {
    const scores = all.slice(start, start + PACK_SIZE);
    await store.put({ game, mode, start, ids: scores.map(({ id }) => id), scores } satisfies Pack);
    onPut?.(scores.length);
  }
}

function scoresIn(pack: unknown): unknown[] {
  const scores = (pack as Partial<Pack> | undefined)?.scores;
  return Array.isArray(scores) ? scores : [];
}
