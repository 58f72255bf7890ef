import {
  DatabaseError,
  exportToFile,
  findEntries,
  formatEntries,
  importFromFile,
  TransferError,
  type Database,
  type Entry,
} from '@lilypad-arcade/server';
import type { Operation } from './arguments.js';
import { open } from './database.js';
import { locate } from './location.js';
import { UsageError } from './usage.js';

/** Carries out one of the operator's commands, and prints the result. */
export async function operate(operation: Operation): Promise<void> {
  const location = locate(operation.database);
  // Otherwise a mistyped name would pass for empty tables.
  const database = await open(location, { create: operation.command === 'import' });
  try {
    console.log((await perform(operation, database, location.label)).join('\n'));
  } catch (error) {
    const explained = error instanceof TransferError || error instanceof DatabaseError;
    throw explained ? new UsageError(error.message) : error;
  } finally {
    await database.close();
  }
}

async function perform(operation: Operation, database: Database, label: string): Promise<string[]> {
  switch (operation.command) {
    case 'list': {
      const { entries, total } = await findEntries(database, operation.search);
      if (total === 0) return [`Found no entries in ${label}`];
      const more = `These are the latest ${entries.length} of ${total}. --limit shows more.`;
      return [...formatEntries(entries), ...(total > entries.length ? [more] : [])];
    }
    case 'remove': {
      const removed = await remove(database, operation.ids, operation.wholePlayer);
      return [`Removed ${counted(removed)} from ${label}`];
    }
    case 'export': {
      const count = await exportToFile(database, operation.file);
      return [`Exported ${counted(count)} from ${label} to ${operation.file}`];
    }
    case 'import': {
      const { added, skipped } = await importFromFile(database, operation.file);
      const passedOver = `skipped ${skipped} that it had already or that players had removed`;
      return [`Added ${counted(added)} to ${label}, and ${passedOver}.`];
    }
  }
}

async function remove(database: Database, ids: string[], wholePlayer: boolean): Promise<number> {
  const entries: Entry[] = [];
  for (const id of ids) {
    const entry = await database.get(id);
    if (!entry) throw new UsageError(`There is no entry "${id}". Nothing was removed.`);
    entries.push(entry);
  }
  let removed = 0;
  for (const { id, player } of entries) {
    removed += Number(await (wholePlayer ? database.removePlayer(player) : database.remove(id)));
  }
  return removed;
}

function counted(entries: number): string {
  return entries === 1 ? '1 entry' : `${entries} entries`;
}
