import type { Reading } from './connection.js';
import { valid } from './fields.js';
import {
  bestFirst,
  countPacked,
  earliestFirst,
  LATEST_ROWS,
  PACK_SIZE,
  readPacked,
  type Table,
} from './score-packs.js';
import { scoreSchema, tableRange, type Score } from './score-rows.js';

/** A page of a table, best first. It leaps over the rows and packs that must lie before the page. */
export async function readBest(
  reading: Reading,
  table: Table,
  limit: number,
  offset: number,
): Promise<Score[]> {
  const { game, mode } = table;
  // Rows and packed runs interleave, so each kind is skipped as if all of the other came first.
  // A count that could make no difference is not asked for.
  const packedCount = offset && (await countPacked(reading, table));
  const rowCount =
    packedCount &&
    (await reading.objectStore('scores').index('best-first').count(tableRange(game, mode)));
  const skippedRows = Math.max(0, offset - packedCount);
  const packedBefore = Math.min(Math.max(0, offset - rowCount), packedCount);
  const skippedPacked = packedBefore - (packedBefore % PACK_SIZE);
  const first = offset - skippedRows - skippedPacked;
  const [rows, packed] = await Promise.all([
    readRows(reading, table, 'best-first', first + limit, skippedRows),
    readPacked(reading, tableRange(game, mode, skippedPacked, offset + limit)),
  ]);
  return [...rows, ...packed].sort(bestFirst).slice(first, first + limit);
}

/** A table's latest runs, the latest first. */
export async function readLatest(reading: Reading, table: Table, limit: number): Promise<Score[]> {
  const rows = await readRows(reading, table, 'by-date', limit, 0);
  if (rows.length === limit && limit <= LATEST_ROWS) return rows;
  const packed = await readPacked(reading, tableRange(table.game, table.mode));
  return [...rows, ...packed].sort(earliestFirst).reverse().slice(0, limit);
}

async function readRows(
  reading: Reading,
  { game, mode }: Table,
  index: 'best-first' | 'by-date',
  limit: number,
  offset: number,
): Promise<Score[]> {
  const scores: Score[] = [];
  let cursor = await reading
    .objectStore('scores')
    .index(index)
    .openCursor(tableRange(game, mode), index === 'by-date' ? 'prev' : 'next');
  if (cursor && offset > 0) cursor = await cursor.advance(offset);
  while (cursor && scores.length < limit) {
    scores.push(...valid(scoreSchema, [cursor.value]));
    cursor = await cursor.continue();
  }
  return scores;
}
