import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Kysely, sql, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import { DatabaseError } from './database-error.js';
import type { Connections, Sql } from './schema.js';
import { SqliteThreadDriver } from './sqlite-driver.js';

const READERS = 2;
const WAL_ATTEMPTS = 100;

export async function connectSqlite(location: string, create: boolean): Promise<Connections> {
  // libsql would take some relative names for the address of a remote database.
  const file = resolve(location);
  if (create) await mkdir(dirname(file), { recursive: true });
  else if (!existsSync(file)) throw new DatabaseError('unavailable', 'There is no such file.');
  const writer = connect(file, 1);
  return {
    reader: connect(file, READERS),
    writer,
    byteText: sql`text`,
    findState: sql`select 1 from sqlite_master where name = 'arcade_state'`,
    prepare: () => useWriteAheadLog(writer),
  };
}

function connect(file: string, connections: number): Sql {
  return new Kysely({
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createDriver: () => new SqliteThreadDriver(file, connections),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
}

/** Lets reads go on during a write. Where two processes switch at once, SQLite fails one at once. */
async function useWriteAheadLog(db: Sql): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      await sql`pragma journal_mode = wal`.execute(db);
      return;
    } catch (error) {
      if (attempt === WAL_ATTEMPTS || !/locked|busy/i.test(String(error))) throw error;
      await setTimeout(20);
    }
  }
}
