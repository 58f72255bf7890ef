import { CompiledQuery, sql } from 'kysely';
import type { TableId } from './entry.js';
import { batches, type BestRow, type Schema, type Sql } from './schema.js';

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

/** Counts the players ahead of one best. Building this with the query builder costs more than running it. */
function aheadSql(firstParameter: number): string {
  // SQLite numbers parameters as they first appear, so they appear in order.
  const $ = (index: number): string => `$${firstParameter + index}`;
  const ofTable = `game = ${$(0)} and mode = ${$(1)} and day = ${$(2)}`;
  const tied = `(select count(*) from arcade_bests
    where ${ofTable} and score = ${$(3)} and (date, id) < (${$(4)}, ${$(5)}))`;
  const higher = WIDTHS.map(
    (width, index) => `(select coalesce(sum(players), 0) from arcade_tallies where width = ${width}
      and ${ofTable} and bucket > ${$(6 + 2 * index)} and bucket < ${$(7 + 2 * index)})`,
  );
  return [tied, ...higher].join(' + ');
}

/** The places of players' bests in their tables. Of equal scores, the earlier is ahead. */
export async function ranksOf(db: Sql, bests: Omit<BestRow, 'player'>[]): Promise<number[]> {
  if (bests.length === 0) return [];
  const parameters: unknown[] = [];
  const columns = bests.map(({ game, mode, day, score, date, id }, index) => {
    const column = `${aheadSql(parameters.length + 1)} as "${index}"`;
    parameters.push(game, mode, day, score, date, id);
    for (const width of WIDTHS) {
      const bucket = Math.floor(score / width);
      const end = (Math.floor(bucket / FANOUT) + 1) * FANOUT;
      parameters.push(bucket, width === WIDEST ? Number.MAX_SAFE_INTEGER : end);
    }
    return column;
  });
  const query = CompiledQuery.raw(`select ${columns.join(', ')}`, parameters);
  const { rows } = await db.executeQuery<Record<number, number>>(query);
  return bests.map((_, index) => (rows[0]?.[index] ?? 0) + 1);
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
