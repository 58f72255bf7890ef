import {
  checkExtent,
  checkSize,
  FORMAT,
  MAX_BYTES,
  MAX_VALUES,
  VERSION,
  type BackupContent,
} from './backup-format.js';
import { byImportance, type RecordedScore } from './backup-records.js';
import { inSlices } from './in-slices.js';
import { measureJson } from './measure-json.js';

/** A backup, which tells how many runs' records it had no room for. */
export type BackupFile = Blob & { readonly omittedRecords: number };

/** Makes the file, with as many records as fit. It refuses to make one that could not be imported. */
export async function writeBackup({ scores, ...rest }: BackupContent): Promise<BackupFile> {
  const frame = JSON.stringify({ format: FORMAT, version: VERSION, ...rest, scores: [] });
  // Only a save's snapshot or record can be deep, and the saves are in the frame.
  const { values: frameValues, maxDepth } = measureJson(frame);
  let values = frameValues;
  const bare = await fill(frame, scores, new Set(), (json) => (values += measureJson(json).values));
  checkSize('backup-too-large', bare);
  checkExtent(values, maxDepth);
  const wanted = byImportance(scores);
  const recorded = chooseRecorded(wanted, MAX_BYTES - bare.size, MAX_VALUES - values);
  const file = recorded.size > 0 ? await fill(frame, scores, recorded) : bare;
  return Object.assign(file, { omittedRecords: wanted.length - recorded.size });
}

/** Writes the scores into the empty list with which `frame` ends. Only the `recorded` keep their records. */
async function fill(
  frame: string,
  scores: readonly RecordedScore[],
  recorded: ReadonlySet<RecordedScore>,
  onSlice?: (json: string) => void,
): Promise<Blob> {
  const parts = await inSlices(scores, (slice, start) => {
    const json = JSON.stringify(
      slice.map((score) => (recorded.has(score) ? score : { ...score, record: undefined })),
    );
    onSlice?.(json);
    return new Blob([`${start > 0 ? ',' : ''}${json.slice(1, -1)}`]);
  });
  return new Blob([frame.slice(0, -']}'.length), ...parts, ']}\n'], { type: 'application/json' });
}

/** The scores whose records fit in what is left of the file's limits. */
function chooseRecorded(
  wanted: readonly RecordedScore[],
  bytesLeft: number,
  valuesLeft: number,
): Set<RecordedScore> {
  const recorded = new Set<RecordedScore>();
  for (const score of wanted) {
    const json = JSON.stringify({ record: score.record });
    const { size } = new Blob([json]);
    const { values } = measureJson(json);
    if (size > bytesLeft || values > valuesLeft) continue;
    recorded.add(score);
    bytesLeft -= size;
    valuesLeft -= values;
  }
  return recorded;
}
