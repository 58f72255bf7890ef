import { randomId, withStorage, type StoredSet } from '@lilypad-arcade/storage';
import { LevelTextError, MAX_NAME_LENGTH, readLevelSet } from '../levels/index.js';
import { truncate } from '../levels/lines.js';
import { fingerprint } from './fingerprint.js';
import type { Sentence } from './sentences.js';

/** What came of one file, which `file` names. A `known` one is here already, unedited, as `set`. */
export type FileReport = { file: string } & (
  | {
      outcome: 'added' | 'known';
      set: StoredSet;
      levels: number;
      skipped: number;
      trimmedLines: number[];
    }
  | { outcome: 'failed'; fault: Sentence }
);

/**
 * Makes each file a set of its own, and reports on each, in order. It never rejects: a fault stops
 * only its own file. `onProgress` is told how many are done.
 */
export async function importFiles(
  files: readonly File[],
  onProgress?: (done: number) => void,
): Promise<FileReport[]> {
  const reports: FileReport[] = [];
  for (const file of files) {
    reports.push(await importFile(file).catch((error: unknown) => failure(file, error)));
    onProgress?.(reports.length);
  }
  return reports;
}

async function importFile(file: File): Promise<FileReport> {
  const { rounds, skipped, trimmedLines } = await readLevelSet(file, { keepDrafts: true });
  const [id, source] = [randomId(), fingerprint(rounds)];
  const set = await withStorage(({ sets }) =>
    sets.add({ id, game: 'arkanoid', name: setNameOf(file), source }, rounds),
  );
  const outcome = set.id === id ? 'added' : 'known';
  return { file: file.name, outcome, set, levels: rounds.length, skipped, trimmedLines };
}

function failure(file: File, error: unknown): FileReport {
  const fault = error instanceof LevelTextError ? error.forPlayer.message : { storageError: error };
  return { file: file.name, outcome: 'failed', fault };
}

/** LBreakout's files have no extension, so any other dot is part of the name. */
function setNameOf({ name }: File): string {
  return truncate(name.replace(/(.)\.txt$/i, '$1'), MAX_NAME_LENGTH);
}
