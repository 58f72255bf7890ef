import type { Writing } from './connection.js';
import { retainedIds } from './record-retention.js';
import { pruneRecords, toRecordRow, type RecordRow } from './records.js';
import { isFurther } from './saved-run.js';
import { readScoreRow, type Score } from './score-rows.js';
import type { StoredRecord } from './stored-record.js';

/** A score in a backup, with its run's record if that was kept. */
export interface RecordedScore extends Score {
  record?: StoredRecord;
}

function byGame(rows: Iterable<RecordRow>): Map<string, RecordRow[]> {
  const games = new Map<string, RecordRow[]>();
  for (const row of rows) {
    if (!games.has(row.game)) games.set(row.game, []);
    games.get(row.game)?.push(row);
  }
  return games;
}

/** The scores whose records are worth a backup's room, the most wanted of each game first. */
export function byImportance(scores: readonly RecordedScore[]): RecordedScore[] {
  const rows = scores.flatMap((score) => (score.record && toRecordRow(score, score.record)) ?? []);
  const places = new Map(
    [...byGame(rows).values()].flatMap((ofGame) =>
      Array.from(retainedIds(ofGame), (id, place) => [id, place] as const),
    ),
  );
  return scores
    .filter(({ id, record }) => record && places.has(id))
    .sort((first, second) => (places.get(first.id) ?? 0) - (places.get(second.id) ?? 0));
}

/** Adds a backup's records, once its scores are in. Resolves to how many were new and are kept. */
export async function addRecords(
  transaction: Writing,
  scores: readonly RecordedScore[],
): Promise<number> {
  const rows = new Map<string, RecordRow>();
  for (const score of scores) {
    if (!score.record || rows.has(score.id)) continue;
    const stored = readScoreRow(await transaction.objectStore('scores').get(score.id));
    const row = stored && !isFurther(stored, score) && toRecordRow(stored, score.record);
    if (row) rows.set(row.id, row);
  }
  let added = 0;
  for (const [game, offered] of byGame(rows.values())) {
    added += (await pruneRecords(transaction, game, offered)).length;
  }
  return added;
}
