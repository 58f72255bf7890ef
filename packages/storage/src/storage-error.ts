/**
 * Why storage failed. Only `invalid` is the caller's mistake.
 *
 * - `denied`: the browser gives this page no storage.
 * - `full`: there is no room left.
 * - `closed`: the connection has ended.
 * - `damaged`: the stored data cannot be read or written.
 * - `too-new`: the data or backup comes from a newer version.
 * - `invalid`: an argument or a file was refused.
 */
export type StorageErrorReason = 'denied' | 'full' | 'closed' | 'damaged' | 'too-new' | 'invalid';

/** Any failure of storage. A call that fails has changed nothing. */
export class StorageError extends Error {
  override readonly name = 'StorageError';
  readonly reason: StorageErrorReason;

  constructor(reason: StorageErrorReason, message: string, options?: ErrorOptions) {
    super(message, options);
    this.reason = reason;
  }
}

/** Names what went wrong in IndexedDB. An error of no known kind gets the reason `otherwise`. */
export function toStorageError(cause: unknown, otherwise: 'denied' | 'damaged'): StorageError {
  if (cause instanceof StorageError) return cause;
  const reason = (cause instanceof Error ? REASONS.get(cause.name) : undefined) ?? otherwise;
  return new StorageError(reason, `${SUMMARIES[reason]} (${String(cause)})`, { cause });
}

const SUMMARIES = {
  denied: 'The browser does not allow storage here.',
  full: 'The storage is full.',
  closed: 'The storage has been closed.',
  damaged: 'The stored data cannot be read or written.',
  'too-new': 'The stored data comes from a newer version of the arcade.',
};

const REASONS = new Map<string, keyof typeof SUMMARIES>([
  ['SecurityError', 'denied'],
  ['NotAllowedError', 'denied'],
  ['QuotaExceededError', 'full'],
  ['InvalidStateError', 'closed'],
  ['AbortError', 'closed'],
  ['NotReadableError', 'damaged'],
  ['UnknownError', 'damaged'],
  ['VersionError', 'too-new'],
]);
