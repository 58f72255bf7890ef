import { DatabaseError, unavailable } from './database-error.js';
import { Database } from './database.js';
import { migrate } from './migrations.js';
import { connectPostgres } from './postgres.js';
import { connectSqlite } from './sqlite.js';

/**
 * Opens a SQLite file, which is made if need be, or a `postgres://` address, and brings its tables up
 * to date. It throws a `DatabaseError` if that fails, or if a newer version wrote the database.
 */
export async function openDatabase(location: string): Promise<Database> {
  const isPostgres = /^postgres(ql)?:\/\//i.test(location);
  if (!isPostgres && /^$|^:memory:$|^\w{2,}:\/\//.test(location)) {
    throw new DatabaseError('unavailable', 'A database is a file, or a postgres:// address.');
  }
  let database: Database | undefined;
  try {
    const connections = isPostgres ? connectPostgres(location) : await connectSqlite(location);
    database = new Database(connections);
    await migrate(connections);
    await database.revision();
    return database;
  } catch (cause) {
    await database?.close().catch(() => {});
    throw unavailable(cause);
  }
}
