/** A database that cannot be used, or an entry that it cannot take. */
export class DatabaseError extends Error {
  override readonly name: string = 'DatabaseError';
  /** `newer`: a later version wrote it. `unavailable`: it cannot be reached, or it failed. */
  readonly code: 'newer' | 'unavailable' | 'bad-entry';

  constructor(code: DatabaseError['code'], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function unavailable(cause: unknown): DatabaseError {
  if (cause instanceof DatabaseError) return cause;
  // A refused connection to a host with several addresses has a code, and no message.
  const { message, code } = cause as { message?: string; code?: string };
  return new DatabaseError('unavailable', `The database failed: ${message || code}`, { cause });
}
