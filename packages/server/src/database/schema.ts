import { sql, type Kysely, type RawBuilder } from 'kysely';
import { openingOf } from '../fingerprint.js';
import type { Entry, StoredEntry, TableId } from './entry.js';

/** `day` is empty in a main table, since nulls are never equal. */
export interface TableColumns {
  game: string;
  mode: string;
  day: string;
}

export type EntryRow = Omit<Entry, 'day'> & TableColumns;
export type BestRow = TableColumns & Pick<Entry, 'player' | 'id' | 'score' | 'date'>;

export interface Schema {
  arcade_state: { id: number; version: number; revision: number };
  arcade_entries: EntryRow & { opening: string; fingerprint: string };
  arcade_records: { id: string; record: string };
  arcade_bests: BestRow;
  arcade_tallies: TableColumns & { width: number; bucket: number; players: number };
  /** `subject` is an entry's id, or the hashed key of a player who removed all that they had. */
  arcade_withdrawals: { subject: string; date: number };
}

export type Sql = Kysely<Schema>;

/** All that differs between SQLite and PostgreSQL. */
export interface Connections {
  /** Never waits for a write, and has no transactions. */
  reader: Sql;
  writer: Sql;
  /** The type of text that sorts by its bytes. */
  byteText: RawBuilder<unknown>;
  /** A query that has a row if `arcade_state` exists. */
  findState: RawBuilder<unknown>;
  /** Sets up a database that is known not to be newer. */
  prepare?(): Promise<void>;
  /** Keeps other instances from migrating until the transaction ends. */
  migrationLock?: RawBuilder<unknown>;
}

export const ENTRY_COLUMNS = [
  'id',
  'player',
  'name',
  'game',
  'mode',
  'day',
  'score',
  'level',
  'date',
] as const;

export function columnsOf({ game, mode, day = '' }: TableId): TableColumns {
  return { game, mode, day };
}

export function rowOf(entry: Omit<StoredEntry, 'record'>): Schema['arcade_entries'] {
  const { id, player, name, score, level, date, fingerprint } = entry;
  const opening = openingOf(fingerprint);
  return { id, player, name, ...columnsOf(entry), score, level, date, opening, fingerprint };
}

export function entryOf<Row extends EntryRow>({ day, ...row }: Row): Omit<Row, 'day'> & Entry {
  return (day ? { ...row, day } : row) as Omit<Row, 'day'> & Entry;
}

export function inTable(table: TableId): RawBuilder<boolean> {
  const { game, mode, day } = columnsOf(table);
  return sql`game = ${game} and mode = ${mode} and day = ${day}`;
}

const BATCH_SIZE = 500;

/** Pieces of a list, each small enough for the parameters of one statement. */
export function batches<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / BATCH_SIZE) }, (_, index) =>
    items.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE),
  );
}
