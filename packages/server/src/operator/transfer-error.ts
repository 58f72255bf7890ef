import { printable } from './printable.js';

/** An export or import that failed. The message says why, and what was changed. */
export class TransferError extends Error {
  override readonly name: string = 'TransferError';
  /** How many entries an import had added by then. */
  readonly added: number;

  constructor(message: string, added: number, options?: ErrorOptions) {
    super(printable(message), options);
    this.added = added;
  }
}

/** What went wrong, as a sentence. */
export function reasonOf(cause: unknown): string {
  return (cause instanceof Error ? cause.message : String(cause)).replace(/\.?$/, '.');
}
