import { isDay, isId, isObject, isText, readName } from '../fields.js';
import { MAX_FINGERPRINT_LENGTH, START_LENGTH } from '../fingerprint.js';
import { refreshBests } from './bests.js';
import { DatabaseError } from './database-error.js';
import type { StoredEntry } from './entry.js';
import { withoutWithdrawn } from './removal.js';
import { rowOf, type Sql } from './schema.js';

const FINGERPRINT = new RegExp(`^[0-9a-z]{${START_LENGTH},${MAX_FINGERPRINT_LENGTH}}$`);

const VALID: Record<keyof StoredEntry, (value: unknown) => boolean> = {
  id: isId,
  player: (value) => typeof value === 'string' && /^[0-9a-f]{64}$/.test(value),
  name: isName,
  game: (value) => isText(value, 200),
  mode: (value) => isText(value, 200),
  day: (value) => value === undefined || isDay(value),
  score: Number.isSafeInteger,
  level: Number.isSafeInteger,
  date: (value) => Number.isSafeInteger(value) && !Number.isNaN(new Date(Number(value)).getTime()),
  fingerprint: (value) => typeof value === 'string' && FINGERPRINT.test(value),
  record: (value) => isObject(value) && typeof value.commands === 'string',
};

/** Entries to import come from files, so none is trusted to be whole. */
export function checkEntry(entry: unknown): void {
  const fields = isObject(entry) ? entry : {};
  const [name] = Object.entries(VALID).find(([field, isValid]) => !isValid(fields[field])) ?? [];
  if (!name) return;
  const which = isId(fields.id) ? `Entry ${fields.id}` : 'An entry';
  throw new DatabaseError('bad-entry', `${which} has no valid "${name}".`);
}

function isName(value: unknown): boolean {
  try {
    return readName(value) === value;
  } catch {
    return false;
  }
}

/** Inside a write, adds the entries of a batch that are neither here nor withdrawn, and tells how many. */
export async function addEntries(db: Sql, batch: StoredEntry[]): Promise<number> {
  const entries = await withoutWithdrawn(db, batch);
  if (entries.length === 0) return 0;
  const added = await db
    .insertInto('arcade_entries')
    .values(entries.map(rowOf))
    .onConflict((conflict) => conflict.column('id').doNothing())
    .returning('player')
    .execute();
  if (added.length === 0) return 0;
  await db
    .insertInto('arcade_records')
    .values(entries.map(({ id, record }) => ({ id, record: JSON.stringify(record) })))
    .onConflict((conflict) => conflict.column('id').doNothing())
    .execute();
  await refreshBests(db, [...new Set(added.map(({ player }) => player))]);
  return added.length;
}
