import { within } from './backup-format.js';
import type { RecordedScore } from './backup-records.js';
import type { Writing } from './connection.js';
import { isFurther } from './saved-run.js';
import { putRows, readPacked, repack } from './score-packs.js';
import { mergeScores, readScoreRow, type Score } from './score-rows.js';

/** Adds a backup's scores. Resolves to how many were new, and how many others have changed. */
export async function addScores(
  transaction: Writing,
  scores: readonly RecordedScore[],
): Promise<{ scores: number; updatedScores: number }> {
  const stored = await transaction.objectStore('scores').getAll();
  const rows = byId(stored.flatMap((row) => readScoreRow(row) ?? []));
  const packed = byId(await readPacked(transaction));
  const changed = new Map<string, Score>();
  const recorded = new Set<string>();
  for (const [index, { record, ...score }] of scores.entries()) {
    const { id } = score;
    const earlier = changed.get(id) ?? rows.get(id) ?? packed.get(id);
    const name = (earlier && score.score <= earlier.score && earlier.name) || score.name;
    const merged = earlier
      ? within(`score ${index + 1}`, () => mergeScores(earlier, { ...score, name }))
      : score;
    const isAhead = earlier && isFurther(merged, earlier);
    // The stored record no longer leads to this score.
    if (isAhead) await transaction.objectStore('records').delete(id);
    if (isAhead || merged.name !== earlier?.name) changed.set(id, merged);
    if (record) recorded.add(id);
  }
  const updatedScores = [...changed.keys()].filter((id) => rows.has(id) || packed.has(id)).length;

  // A run that has a row keeps it, damaged or not, and so does one that may have a record.
  const rowIds = new Set<unknown>([...recorded, ...stored.map((row) => (row as Score).id)]);
  const moved = [...changed.keys(), ...recorded].flatMap((id) => packed.get(id) ?? []);
  // A run's old score and its new one may be in different tables, and both are packed again.
  const touched = [...moved, ...changed.values()];
  const written = [...byId(touched).values()];
  for (const score of written) {
    if (rowIds.has(score.id)) packed.delete(score.id);
    else packed.set(score.id, score);
  }
  await putRows(
    transaction,
    written.filter(({ id }) => rowIds.has(id)),
  );
  await repack(transaction, touched, packed.values());
  return { scores: changed.size - updatedScores, updatedScores };
}

function byId(scores: readonly Score[]): Map<string, Score> {
  return new Map(scores.map((score) => [score.id, score]));
}
