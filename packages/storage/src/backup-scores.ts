import { within } from './backup-format.js';
import type { RecordedScore } from './backup-records.js';
import type { Writing } from './connection.js';
import { inBatches, inTasks, nextTaskIn } from './in-batches.js';
import { isFurther } from './saved-run.js';
import { putRows, readPacked, repack } from './score-packs.js';
import { mergeScores, readScoreRow, type Score } from './score-rows.js';

/** Adds a backup's scores. Resolves to how many were new, and how many others have changed. */
export async function addScores(
  transaction: Writing,
  scores: readonly RecordedScore[],
  onProgress: (share: number) => void,
): Promise<{ scores: number; updatedScores: number }> {
  const stored = await transaction.objectStore('scores').getAll();
  const rows = byId(stored.flatMap((row) => readScoreRow(row) ?? []));
  const packed = byId(await readPacked(transaction));
  const changed = new Map<string, Score>();
  const recorded = new Set<string>();
  const overtaken: string[] = [];
  await inTasks(transaction, scores, ({ record, ...score }, index) => {
    const { id } = score;
    const earlier = changed.get(id) ?? rows.get(id) ?? packed.get(id);
    const name = (earlier && score.score <= earlier.score && earlier.name) || score.name;
    const merged = earlier
      ? within(`score ${index + 1}`, () => mergeScores(earlier, { ...score, name }))
      : score;
    const isAhead = earlier && isFurther(merged, earlier);
    if (isAhead) overtaken.push(id);
    if (isAhead || merged.name !== earlier?.name) changed.set(id, merged);
    if (record) recorded.add(id);
  });
  // Their stored records no longer lead to their scores.
  await inBatches(overtaken, (id) => transaction.objectStore('records').delete(id));
  const updatedScores = [...changed.keys()].filter((id) => rows.has(id) || packed.has(id)).length;

  await nextTaskIn(transaction);
  // A run that has a row keeps it, damaged or not, and so does one that may have a record.
  const rowIds = new Set<unknown>([...recorded, ...stored.map((row) => (row as Score).id)]);
  const moved = [...changed.keys(), ...recorded].flatMap((id) => packed.get(id) ?? []);
  // A run's old score and its new one may be in different tables, and both are packed again.
  const touched = [...moved, ...changed.values()];
  const asRows = new Map<string, Score>();
  await inTasks(transaction, touched, (score) => {
    if (rowIds.has(score.id)) packed.delete(score.id);
    (rowIds.has(score.id) ? asRows : packed).set(score.id, score);
  });
  await putRows(transaction, [...asRows.values()]);
  await repack(transaction, touched, packed.values(), onProgress);
  return { scores: changed.size - updatedScores, updatedScores };
}

function byId(scores: readonly Score[]): Map<string, Score> {
  return new Map(scores.map((score) => [score.id, score]));
}
