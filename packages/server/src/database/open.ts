import { DatabaseError, unavailable } from './database-error.js';
import { Database } from './database.js';
import { migrate } from './migrations.js';
import { connectPostgres } from './postgres.js';
import { connectSqlite } from './sqlite.js';

/** How a database is opened. */
export interface OpenOptions {
  /** With `false`, it must have its tables already, and need not be writable. */
  create?: boolean;
}

/**
 * Opens a SQLite file, which is made if need be, or a `postgres://` address, and brings its tables up
 * to date. It throws a `DatabaseError` if that fails, or if a newer version wrote the database.
 */
export async function openDatabase(
  location: string,
  { create = true }: OpenOptions = {},
): Promise<Database> {
  const isPostgres = /^postgres(ql)?:\/\//i.test(location);
  if (!isPostgres && /^$|^:memory:$|^\w{2,}:\/\//.test(location)) {
    throw new DatabaseError('unavailable', 'A database is a file, or a postgres:// address.');
  }
  let database: Database | undefined;
  try {
    const connections = isPostgres
      ? connectPostgres(location)
      : await connectSqlite(location, create);
    database = new Database(connections);
    await migrate(connections, create);
    // A file that is read-only opens all the same.
    await (create ? database.write(async () => {}) : database.revision());
    return database;
  } catch (cause) {
    await database?.close().catch(() => {});
    throw unavailable(cause);
  }
}
