import { sql, type RawBuilder } from 'kysely';
import { DatabaseError } from './database-error.js';
import type { Connections, Sql } from './schema.js';

/** The statements that lead to version 1, 2 and so on. One that has been released never changes. */
const MIGRATIONS: ((text: RawBuilder<unknown>) => RawBuilder<unknown>[])[] = [
  (text) => [
    sql`create table arcade_state (
      id integer primary key, version integer not null, revision bigint not null)`,
    sql`insert into arcade_state values (1, 0, 0)`,
    sql`create table arcade_entries (
      id ${text} not null primary key, player ${text} not null, name text not null,
      game ${text} not null, mode ${text} not null, day ${text} not null,
      score bigint not null, level bigint not null, date bigint not null,
      opening ${text} not null, fingerprint ${text} not null)`,
    sql`create index arcade_entries_player on arcade_entries (player, opening)`,
    sql`create index arcade_entries_opening on arcade_entries (opening)`,
    sql`create table arcade_records (
      id ${text} not null primary key references arcade_entries (id) on delete cascade,
      record text not null)`,
    sql`create table arcade_bests (
      player ${text} not null, game ${text} not null, mode ${text} not null, day ${text} not null,
      id ${text} not null, score bigint not null, date bigint not null,
      primary key (player, game, mode, day))`,
    sql`create index arcade_bests_order on arcade_bests (game, mode, day, score desc, date, id)`,
    sql`create table arcade_tallies (
      width integer not null, game ${text} not null, mode ${text} not null, day ${text} not null,
      bucket bigint not null, players integer not null,
      primary key (width, game, mode, day, bucket))`,
  ],
  (text) => [
    sql`create table arcade_withdrawals (subject ${text} not null primary key, date bigint not null)`,
  ],
];

const VERSION = MIGRATIONS.length;

/** Brings a database up to date, in one transaction. A newer one is only read. */
export async function migrate(connections: Connections, create: boolean): Promise<void> {
  const { writer, byteText, migrationLock } = connections;
  const found = await readVersion(writer, connections);
  if (found === 0 && !create) throw new DatabaseError('unavailable', 'It has no score tables.');
  await connections.prepare?.();
  if (found === VERSION) return;
  await writer.transaction().execute(async (transaction) => {
    await migrationLock?.execute(transaction);
    // Another instance may have got there first.
    for (const migration of MIGRATIONS.slice(await readVersion(transaction, connections))) {
      for (const statement of migration(byteText)) await statement.execute(transaction);
    }
    await transaction.updateTable('arcade_state').set({ version: VERSION }).execute();
  });
}

export function checkVersion(version: number): number {
  if (version <= VERSION) return version;
  throw new DatabaseError(
    'newer',
    `The database is of version ${version}, and this server knows only up to ${VERSION}. Use a newer server.`,
  );
}

async function readVersion(db: Sql, { findState }: Connections): Promise<number> {
  if ((await findState.execute(db)).rows.length === 0) return 0;
  const state = await db.selectFrom('arcade_state').select('version').executeTakeFirstOrThrow();
  return checkVersion(state.version);
}
