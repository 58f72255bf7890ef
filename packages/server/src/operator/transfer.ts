import { open, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { DatabaseError } from '../database/database-error.js';
import type { Database } from '../database/database.js';
import type { StoredEntry } from '../database/entry.js';
import { decodeEntries, encodeEntries } from './export-format.js';
import { readLines } from './read-lines.js';
import { reasonOf, TransferError } from './transfer-error.js';

/** What one transaction takes. A running server's posts have their turn between two. */
const BATCH = { entries: 2000, characters: 8_000_000 };

/**
 * Writes every entry to a new file that only its owner may read, and tells how many there were.
 * It throws a `TransferError` if the file exists, and leaves no file if it fails.
 */
export async function exportToFile(database: Database, file: string): Promise<number> {
  const fail = (reason: string, cause: unknown): never => {
    throw new TransferError(`Cannot export to ${file}. ${reason}`, 0, { cause });
  };
  const handle = await open(file, 'wx', 0o600).catch((cause: NodeJS.ErrnoException) =>
    fail(cause.code === 'EEXIST' ? 'It exists: choose another name.' : reasonOf(cause), cause),
  );
  let count = 0;
  async function* counted(): AsyncGenerator<StoredEntry> {
    for await (const entry of database.exportEntries()) {
      count++;
      yield entry;
    }
  }
  try {
    await pipeline(encodeEntries(counted()), handle.createWriteStream({ flush: true }));
    return count;
  } catch (cause) {
    await rm(file, { force: true });
    return fail(reasonOf(cause), cause);
  }
}

/**
 * Adds the entries of an export, but none that is there already or that its player removed. The
 * whole file is checked first, so a bad one changes nothing. It throws a `TransferError`.
 */
export async function importFromFile(
  database: Database,
  file: string,
): Promise<{ added: number; skipped: number }> {
  let [added, total] = [0, 0];
  try {
    if (!(await stat(file)).isFile()) throw new Error('It is not a regular file.');
    for await (const batch of batchesOf(file)) total += batch.length;
    for await (const batch of batchesOf(file)) added += await database.importEntries(batch);
    return { added, skipped: total - added };
  } catch (cause) {
    // A database that is lost during a commit may have taken that batch too.
    const outcome =
      added > 0 || cause instanceof DatabaseError
        ? `At least ${added} of its ${total} entries were added. Import it again to add the rest.`
        : 'Nothing was added.';
    const message = `Cannot import ${file}. ${reasonOf(cause)} ${outcome}`;
    throw new TransferError(message, added, { cause });
  }
}

async function* batchesOf(file: string): AsyncGenerator<StoredEntry[]> {
  let batch: StoredEntry[] = [];
  let characters = 0;
  for await (const entry of decodeEntries(readLines(file))) {
    characters += entry.record.commands.length + entry.fingerprint.length;
    if (batch.push(entry) < BATCH.entries && characters < BATCH.characters) continue;
    yield batch;
    [batch, characters] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
