import type { RunRecord } from '@lilypad-arcade/engine';
import { sql } from 'kysely';
import { isId } from '../fields.js';
import { unavailable } from './database-error.js';
import type { Entry, StoredEntry } from './entry.js';
import { addEntries, checkEntry } from './importing.js';
import { checkVersion } from './migrations.js';
import { removeEntries } from './removal.js';
import { batches, ENTRY_COLUMNS, entryOf, type Connections, type Sql } from './schema.js';
import { Writer } from './writer.js';

/** Records can be megabytes each, so few are held at once. */
const RECORDS_PER_PAGE = 20;
const ENTRIES_PER_PAGE = 1000;

/** Only the entries with these values. */
export type EntryFilter = Partial<Pick<Entry, 'game' | 'mode' | 'day' | 'player'>>;

/** The stored entries. A write is durable once it resolves. A failure is a `DatabaseError`. */
export class Database {
  readonly #reader: Sql;
  readonly #writer: Writer;
  #closing: Promise<void> | undefined;

  /** @internal */
  constructor({ reader, writer }: Connections) {
    this.#reader = reader;
    this.#writer = new Writer(writer);
  }

  /** Text that changes with every write, by any instance. */
  async revision(): Promise<string> {
    const { revision, version } = await this.read((db) =>
      db.selectFrom('arcade_state').selectAll().executeTakeFirstOrThrow(),
    );
    checkVersion(version);
    return String(revision);
  }

  /** One entry, with its record. */
  async get(id: string): Promise<StoredEntry | undefined> {
    if (!isId(id)) return undefined;
    return (await this.#readWhole('=', id))[0];
  }

  /** Every entry that fits the filter, without its record, in the order of the ids. */
  async *list(filter: EntryFilter = {}): AsyncGenerator<Entry> {
    const { game, mode, day, player } = filter;
    yield* paged(async (after) => {
      const rows = await this.read((db) =>
        db
          .selectFrom('arcade_entries')
          .select(ENTRY_COLUMNS)
          .where((where) => where.and({ game, mode, day, player }))
          .where('id', '>', after)
          .orderBy('id')
          .limit(ENTRIES_PER_PAGE)
          .execute(),
      );
      return rows.map(entryOf);
    });
  }

  /** All that is stored, a page at a time, in the order of the ids. */
  exportEntries(): AsyncGenerator<StoredEntry> {
    return paged((after) => this.#readWhole('>', after));
  }

  /**
   * Adds exported entries as they are, without playing them, and tells how many. It passes over ids
   * that are there already, and what players have removed. If one is not valid, none of this call is added.
   */
  async importEntries(entries: readonly StoredEntry[]): Promise<number> {
    entries.forEach(checkEntry);
    return this.write(async (db) => {
      let added = 0;
      for (const some of batches(entries)) added += await addEntries(db, some);
      return added;
    });
  }

  /** Removes an entry, and tells whether it was there. */
  async remove(id: string): Promise<boolean> {
    return (await this.write((db) => removeEntries(db, 'id', id))) > 0;
  }

  /** Removes all the entries of a hashed key, and tells how many there were. */
  removePlayer(player: string): Promise<number> {
    return this.write((db) => removeEntries(db, 'player', player));
  }

  /** Lets the queries in progress finish, and closes the connections. */
  close(): Promise<void> {
    return (this.#closing ??= this.#reader.destroy().finally(() => this.#writer.close()));
  }

  /** @internal */
  read<Result>(work: (db: Sql) => Promise<Result>): Promise<Result> {
    return this.#use(() => work(this.#reader));
  }

  /** @internal */
  write<Result>(work: (db: Sql) => Promise<Result>): Promise<Result> {
    return this.#use(() => this.#writer.write(work));
  }

  async #use<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      if (this.#closing) throw new Error('it has been closed.');
      return await work();
    } catch (cause) {
      throw unavailable(cause);
    }
  }

  async #readWhole(operator: '=' | '>', id: string): Promise<StoredEntry[]> {
    const rows = await this.read((db) =>
      db
        .selectFrom('arcade_entries')
        .select([...ENTRY_COLUMNS, 'fingerprint'])
        .select(
          sql<string>`(select record from arcade_records where id = arcade_entries.id)`.as(
            'record',
          ),
        )
        .where('id', operator, id)
        .orderBy('id')
        .limit(RECORDS_PER_PAGE)
        .execute(),
    );
    return rows.map((row) => ({ ...entryOf(row), record: JSON.parse(row.record) as RunRecord }));
  }
}

async function* paged<Item extends Entry>(
  pageAfter: (id: string) => Promise<Item[]>,
): AsyncGenerator<Item> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const page = await pageAfter(after);
    yield* page;
    after = page.at(-1)?.id;
  }
}
