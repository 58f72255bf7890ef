import { sql } from 'kysely';
import type { TableId } from './entry.js';
import { batches, inTable, type BestRow, type Sql } from './schema.js';
import { updateTallies } from './tallies.js';

const COLUMNS = ['player', 'game', 'mode', 'day', 'id', 'score', 'date'] as const;

/** After these players' entries have changed, finds their bests again: in one table, or in all. */
export async function refreshBests(
  db: Sql,
  players: string[],
  table?: TableId,
): Promise<BestRow[]> {
  const theirs = sql<boolean>`player in (${sql.join(players)})
    ${table ? sql`and ${inTable(table)}` : sql``}`;
  const columns = sql.raw(COLUMNS.join(', '));
  const { rows } = await sql<BestRow & { place: number }>`
    select ${columns}, 0 as place from arcade_bests where ${theirs}
    union all
    select * from (
      select ${columns}, row_number() over (
        partition by player, game, mode, day order by score desc, date, id) as place
      from arcade_entries where ${theirs}
    ) as placed where place = 1`.execute(db);

  // A best that has not changed is there twice.
  const changed = new Map<string, (typeof rows)[number]>();
  for (const row of rows) {
    const key = JSON.stringify(COLUMNS.map((column) => row[column]));
    if (!changed.delete(key)) changed.set(key, row);
  }
  const [gone, come]: [BestRow[], BestRow[]] = [[], []];
  for (const { place, ...best } of changed.values()) (place === 0 ? gone : come).push(best);

  for (const some of batches(gone)) {
    const ids = some.map(({ id }) => id);
    await db.deleteFrom('arcade_bests').where(theirs).where('id', 'in', ids).execute();
  }
  for (const some of batches(come)) await db.insertInto('arcade_bests').values(some).execute();
  await updateTallies(db, gone, come);
  return rows.filter(({ place }) => place === 1);
}
