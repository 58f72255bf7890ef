import { OptionError } from '@lilypad-arcade/engine';
import { StorageError, type StorageErrorReason } from '@lilypad-arcade/storage';
import { defineMessage, msg, translate } from '../localize.js';
import { withDetail } from './detail.js';
import { describeFault } from './storage-fault.js';

const SENTENCES: Record<StorageErrorReason, string> = {
  denied: defineMessage('The browser does not allow storage here.'),
  full: defineMessage('The storage is full.'),
  closed: defineMessage('The browser has closed the storage.'),
  damaged: defineMessage('The stored data cannot be read or written.'),
  'too-new': defineMessage(
    'Another tab has upgraded the storage, or a newer version wrote it. Reload this page.',
  ),
  invalid: defineMessage('The storage has refused the data.'),
};

/** Says why storage failed, in a sentence for players. Call it while rendering. */
export function describeStorageError(error: unknown): string {
  return [sentenceOf(error), detailOf(error)].filter(Boolean).join(' ');
}

/** As `describeStorageError`, for a Lit template, in which a detail for programmers is marked as English. */
export function storageErrorTemplate(error: unknown): unknown {
  const detail = detailOf(error);
  return detail ? withDetail(sentenceOf(error), detail) : sentenceOf(error);
}

function sentenceOf(error: unknown): string {
  if (error instanceof OptionError) return msg('The page or its link has a mistake.');
  if (!(error instanceof StorageError)) return msg('The storage did not answer.');
  return error.fault ? describeFault(error.fault) : translate(SENTENCES[error.reason]);
}

/** These name a mistake in what was given, and hold no exception's text. */
function detailOf(error: unknown): string | undefined {
  if (error instanceof OptionError) return error.message;
  if (!(error instanceof StorageError) || error.reason !== 'invalid') return undefined;
  return !error.fault || error.fault.code === 'bad-entry' ? error.message : undefined;
}
