import {
  DatabaseError,
  openDatabase,
  type Database,
  type OpenOptions,
} from '@lilypad-arcade/server';
import type { Location } from './location.js';
import { UsageError } from './usage.js';

/** Opens a database, or says which one failed and why. */
export async function open({ target, label }: Location, options?: OpenOptions): Promise<Database> {
  try {
    return await openDatabase(target, options);
  } catch (error) {
    if (!(error instanceof DatabaseError)) throw error;
    throw new UsageError(`Cannot open ${label}. ${error.message}`);
  }
}
