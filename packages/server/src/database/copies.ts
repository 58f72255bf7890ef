import { sql, type RawBuilder } from 'kysely';
import { openingOf, startOf } from '../fingerprint.js';
import type { PlayedRun } from '../play/job.js';
import { ENTRY_COLUMNS, inTable, type EntryRow, type Sql } from './schema.js';

/** Those of these starts from which a run is stored. Most seeds are new, and need no more search. */
export async function findKnownStarts(db: Sql, starts: string[]): Promise<Set<string>> {
  const { rows } = await sql<{ start: string }>`
    with given (start) as (values ${sql.join(starts.map((start) => sql`(${start})`))})
    select start from given where exists (
      select 1 from arcade_entries where opening >= start and opening < start || '~')`.execute(db);
  return new Set(rows.map(({ start }) => start));
}

/** The player's entry of this very run, or in this table of a longer or shorter part of it. */
export function findOwn(
  db: Sql,
  run: PlayedRun,
  player: string,
): Promise<(EntryRow & { printLength: number }) | undefined> {
  const { fingerprint } = run;
  return db
    .selectFrom('arcade_entries')
    .select([...ENTRY_COLUMNS, sql<number>`length(fingerprint)`.as('printLength')])
    .where('player', '=', player)
    .where(opensWith(startOf(fingerprint)))
    .where(
      sql<boolean>`(fingerprint = ${fingerprint} or
        ${inTable(run)} and (${beginsWith(fingerprint)} or ${isStartOf(fingerprint)}))`,
    )
    .orderBy('printLength', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** Whether another player's run holds this one, or this one only adds ticks without points to it. */
export async function isCopy(db: Sql, run: PlayedRun, player: string): Promise<boolean> {
  const original = await db
    .selectFrom('arcade_entries')
    .select('id')
    .where(opensWith(openingOf(run.earning)))
    .where('player', '<>', player)
    .where(
      sql<boolean>`(${beginsWith(run.telling)} or
        score = ${run.score} and ${isStartOf(run.fingerprint)})`,
    )
    .limit(1)
    .executeTakeFirst();
  return original !== undefined;
}

/** A range, so that an index serves it. `~` comes after every digit and letter. */
function opensWith(start: string): RawBuilder<boolean> {
  return sql`opening >= ${start} and opening < ${`${start}~`}`;
}

function beginsWith(start: string): RawBuilder<boolean> {
  return sql`substr(fingerprint, 1, ${start.length}) = ${start}`;
}

function isStartOf(whole: string): RawBuilder<boolean> {
  return sql`substr(${whole}, 1, length(fingerprint)) = fingerprint`;
}
