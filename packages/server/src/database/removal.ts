import { refreshBests } from './bests.js';
import type { Entry } from './entry.js';
import type { Sql } from './schema.js';

/** Whether a value is an entry's id or a player's hashed key. */
type Column = 'id' | 'player';

/** Inside a write, removes an entry or all of a player's, and tells how many there were. */
export async function removeEntries(db: Sql, column: Column, value: string): Promise<number> {
  const removed = await db
    .deleteFrom('arcade_entries')
    .where(column, '=', value)
    .returning('player')
    .execute();
  if (removed[0]) await refreshBests(db, [removed[0].player]);
  return removed.length;
}

/** Removes entries at their player's wish, and notes it, so that no import brings them back. */
export async function withdraw(db: Sql, column: Column, subject: string): Promise<void> {
  const date = Date.now();
  await removeEntries(db, column, subject);
  await db
    .insertInto('arcade_withdrawals')
    .values({ subject, date })
    .onConflict((conflict) => conflict.column('subject').doUpdateSet({ date }))
    .execute();
}

/** Those of a batch that their players have not withdrawn. */
export async function withoutWithdrawn<Item extends Entry>(
  db: Sql,
  entries: readonly Item[],
): Promise<Item[]> {
  const subjects = entries.flatMap(({ id, player }) => [id, player]);
  const rows = await db
    .selectFrom('arcade_withdrawals')
    .selectAll()
    .where('subject', 'in', subjects)
    .execute();
  const dates = new Map(rows.map(({ subject, date }) => [subject, date]));
  return entries.filter(
    ({ id, player, date }) => !dates.has(id) && date > (dates.get(player) ?? -Infinity),
  );
}
