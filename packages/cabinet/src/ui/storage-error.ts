import { OptionError } from '@lilypad-arcade/engine';
import { StorageError, type StorageErrorReason } from '@lilypad-arcade/storage';

const SENTENCES: Record<Exclude<StorageErrorReason, 'invalid'>, string> = {
  denied: 'The browser does not allow storage here.',
  full: 'The storage is full.',
  closed: 'The browser has closed the storage.',
  damaged: 'The stored data cannot be read or written.',
  'too-new': 'Another tab has upgraded the storage, or a newer version wrote it. Reload this page.',
};

/** Says why storage failed, in a sentence for players. */
export function describeStorageError(error: unknown): string {
  // These name a mistake in what was given, and hold no exception's text.
  if (error instanceof OptionError) return error.message;
  if (!(error instanceof StorageError)) return 'The storage did not answer.';
  return error.reason === 'invalid' ? error.message : SENTENCES[error.reason];
}
