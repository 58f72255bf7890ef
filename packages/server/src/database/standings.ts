import { sql, type SelectQueryBuilder } from 'kysely';
import type { Standing, TableId } from './entry.js';
import { columnsOf, inTable, type Schema, type Sql } from './schema.js';
import { ranksOf } from './tallies.js';

type Bests = SelectQueryBuilder<Schema, 'arcade_bests', Schema['arcade_bests']>;

/** The first so many players of a table. */
export function listBests(db: Sql, table: TableId, limit: number): Promise<Standing[]> {
  const first = bestsOf(db, table).orderBy('score', 'desc').orderBy('date').orderBy('id');
  return standingsOf(db, first.limit(limit));
}

/** A player's best in a table, with its rank. */
export async function findStanding(
  db: Sql,
  table: TableId,
  player: string,
): Promise<(Standing & { rank: number }) | undefined> {
  const [best] = await standingsOf(db, bestsOf(db, table).where('player', '=', player));
  if (!best) return undefined;
  const [rank = 1] = await ranksOf(db, [{ ...best, ...columnsOf(table) }]);
  return { ...best, rank };
}

function bestsOf(db: Sql, table: TableId): Bests {
  return db.selectFrom('arcade_bests').selectAll().where(inTable(table));
}

async function standingsOf(db: Sql, bests: Bests): Promise<Standing[]> {
  const { rows } = await sql<Standing>`
    select best.id, best.player, name, best.score, level, best.date
    from ${bests} as best join arcade_entries on arcade_entries.id = best.id
    order by best.score desc, best.date, best.id`.execute(db);
  return rows;
}
