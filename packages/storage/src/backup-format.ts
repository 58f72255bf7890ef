import type { RecordedScore } from './backup-records.js';
import type { BackupSets } from './backup-sets.js';
import type { Settings } from './settings.js';
import { refusal, StorageError } from './storage-error.js';

/** What a backup holds. */
export interface BackupContent extends BackupSets {
  settings: Partial<Settings>;
  progress: { game: string; level: number }[];
  scores: RecordedScore[];
}

/** What a backup calls itself. */
export const FORMAT = 'lilypad-arcade-backup';
export const VERSION = 4;

const MEGABYTE = 1_000_000;
export const MAX_BYTES = 50 * MEGABYTE;
/** No 50 MB of real records has as many, and parsing more could use up a tab's memory. */
export const MAX_VALUES = 5_000_000;
/** Storing and exporting a value both recurse, so one much deeper could never leave again. */
const MAX_DEPTH = 200;

/** Refuses a file of too many bytes. */
export function checkSize(code: 'file-too-large' | 'backup-too-large', { size }: Blob): void {
  if (size <= MAX_BYTES) return;
  const megabytes = Math.ceil((size * 10) / MEGABYTE) / 10;
  const limit = MAX_BYTES / MEGABYTE;
  const subject = code === 'file-too-large' ? 'The file is' : 'The backup would be';
  throw refusal(
    { code, megabytes, limit },
    `${subject} too large: ${megabytes} MB, and the limit is ${limit} MB.`,
  );
}

/** Refuses JSON that has too many values, or is nested too deep. */
export function checkExtent(values: number, depth: number): void {
  if (depth > MAX_DEPTH) {
    throw refusal(
      { code: 'too-deep', limit: MAX_DEPTH },
      `The file is nested over ${MAX_DEPTH} deep, as no backup is.`,
    );
  }
  if (values > MAX_VALUES) {
    throw refusal(
      { code: 'too-many-values', limit: MAX_VALUES },
      'The file is too large: it has over 5,000,000 values.',
    );
  }
}

/** Adds to a complaint the place in the backup that it is about. */
export function within<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    if (!(cause instanceof StorageError)) throw cause;
    throw refusal({ code: 'bad-entry' }, `The backup has a fault in ${place}: ${cause.message}`, {
      cause,
    });
  }
}
