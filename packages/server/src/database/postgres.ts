import { Socket } from 'node:net';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Connections, Sql } from './schema.js';

const READERS = 8;
const CONNECT_MS = 5000;
/** A connection that is silent for this long is taken for lost, by both of its ends. */
const SILENCE_MS = 15_000;
/** Any number that all instances share. */
const MIGRATION_LOCK = 1_818_848_377;

export function connectPostgres(connectionString: string): Connections {
  return {
    reader: connect(connectionString, READERS),
    // Writes take turns anyway, and those that wait must not use up the readers.
    writer: connect(connectionString, 1),
    byteText: sql`text collate "C"`,
    findState: sql`select 1 from pg_tables
      where tablename = 'arcade_state' and schemaname = current_schema()`,
    migrationLock: sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`,
  };
}

function connect(connectionString: string, max: number): Sql {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    max,
    types,
    connectionTimeoutMillis: CONNECT_MS,
    idleTimeoutMillis: SILENCE_MS / 2,
    idle_in_transaction_session_timeout: SILENCE_MS,
    stream() {
      const socket = new Socket();
      return socket.setTimeout(SILENCE_MS, () => socket.destroy());
    },
  });
  // A lost connection fails its query and leaves the pool. Unheard, it would end the process too.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}
