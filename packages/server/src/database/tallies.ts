import { CompiledQuery, sql } from 'kysely';
import type { Standing, TableId } from './entry.js';
import { batches, columnsOf, type BestRow, type Schema, type Sql } from './schema.js';

// Counting the players ahead takes as long as there are players. So they are tallied by score, in
// buckets of three widths, and a rank adds up at most a few hundred of those.

const FANOUT = 256;
const WIDEST = FANOUT * FANOUT;
const WIDTHS = [1, FANOUT, WIDEST];

export async function updateTallies(db: Sql, gone: BestRow[], come: BestRow[]): Promise<void> {
  const changes = new Map<string, Schema['arcade_tallies']>();
  const count = ({ game, mode, day, score }: BestRow, change: number): void => {
    for (const width of WIDTHS) {
      const bucket = Math.floor(score / width);
      const key = JSON.stringify([width, game, mode, day, bucket]);
      const players = (changes.get(key)?.players ?? 0) + change;
      changes.set(key, { width, game, mode, day, bucket, players });
    }
  };
  for (const best of gone) count(best, -1);
  for (const best of come) count(best, 1);

  for (const some of batches([...changes.values()].filter(({ players }) => players !== 0))) {
    await db
      .insertInto('arcade_tallies')
      .values(some)
      .onConflict((conflict) =>
        conflict
          .columns(['width', 'game', 'mode', 'day', 'bucket'])
          .doUpdateSet({ players: sql`arcade_tallies.players + excluded.players` }),
      )
      .execute();
  }
}

// Building this query would cost more than running it. SQLite numbers parameters as they first
// appear, so they appear in order.
const ofTable = 'game = $1 and mode = $2 and day = $3';
const higher = WIDTHS.map(
  (width, index) => `(select coalesce(sum(players), 0) from arcade_tallies where width = ${width}
    and ${ofTable} and bucket > $${7 + 2 * index} and bucket < $${8 + 2 * index})`,
);
const AHEAD = `select (select count(*) from arcade_bests
  where ${ofTable} and score = $4 and (date, id) < ($5, $6)) + ${higher.join(' + ')} as ahead`;

/** The place of a player's best in its table. Of equal scores, the earlier is ahead. */
export async function rankOf(
  db: Sql,
  table: TableId,
  { score, date, id }: Pick<Standing, 'id' | 'score' | 'date'>,
): Promise<number> {
  const { game, mode, day } = columnsOf(table);
  const ranges = WIDTHS.flatMap((width) => {
    const bucket = Math.floor(score / width);
    const end = (Math.floor(bucket / FANOUT) + 1) * FANOUT;
    return [bucket, width === WIDEST ? Number.MAX_SAFE_INTEGER : end];
  });
  const query = CompiledQuery.raw(AHEAD, [game, mode, day, score, date, id, ...ranges]);
  const { rows } = await db.executeQuery<{ ahead: number }>(query);
  return (rows[0]?.ahead ?? 0) + 1;
}

/** The days that have a daily table, latest first. */
export async function listDays(db: Sql, { game, mode }: TableId): Promise<string[]> {
  const rows = await db
    .selectFrom('arcade_tallies')
    .select('day')
    .distinct()
    .where((where) => where.and({ width: WIDEST, game, mode }))
    .where('day', '>', '')
    .where('players', '>', 0)
    .orderBy('day', 'desc')
    .execute();
  return rows.map(({ day }) => day);
}
