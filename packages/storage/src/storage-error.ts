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

/**
 * What is wrong with a backup, or which limit has been reached, with the values that a sentence for
 * players needs. For a `bad-entry`, the error's message names the entry and its field.
 */
export type StorageFault =
  | {
      code:
        | 'unreadable'
        | 'empty'
        | 'not-utf-8'
        | 'not-json'
        | 'not-a-backup'
        | 'cut-off'
        | 'bad-json'
        | 'bad-entry';
    }
  | { code: 'too-deep' | 'too-many-values' | 'too-many-sets' | 'too-many-levels'; limit: number }
  | { code: 'file-too-large' | 'backup-too-large'; megabytes: number; limit: number }
  | { code: 'newer-backup'; version: number; limit: number };

/** Any failure of storage. A call that fails has changed nothing. Word it for players by its `fault`, or else its `reason`. */
export class StorageError extends Error {
  override readonly name = 'StorageError';
  readonly reason: StorageErrorReason;
  /** There is none for a failure of the browser's, or a mistake in an argument. */
  readonly fault: StorageFault | undefined;

  constructor(
    reason: StorageErrorReason,
    message: string,
    options?: ErrorOptions & { fault?: StorageFault },
  ) {
    super(message, options);
    this.reason = reason;
    this.fault = options?.fault;
  }
}

/** The error for something that a player has asked for, and cannot have. */
export function refusal(
  fault: StorageFault,
  message: string,
  options?: ErrorOptions,
): StorageError {
  return new StorageError('invalid', message, { ...options, fault });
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
