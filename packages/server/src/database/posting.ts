import { randomBytes } from 'node:crypto';
import { sql, type RawBuilder } from 'kysely';
import { openingOf, START_LENGTH } from '../fingerprint.js';
import type { PlayedRun } from '../play/job.js';
import { Refusal } from '../refusal.js';
import { refreshBests } from './bests.js';
import type { Entry } from './entry.js';
import { columnsOf, ENTRY_COLUMNS, entryOf, inTable, type EntryRow, type Sql } from './schema.js';

export interface Posted {
  entry: Entry;
  /** False for a run that was there already. */
  isNew: boolean;
}

/** Stores a run, inside a write. One that was given up and is now longer takes its own place. */
export async function post(db: Sql, run: PlayedRun, player: string): Promise<Posted> {
  const { name, score, level, fingerprint } = run;
  const own = await findOwn(db, run, player);
  if (own) {
    const { printLength, ...entry } = entryOf(own);
    if ((score - entry.score || fingerprint.length - printLength) <= 0) {
      await db.updateTable('arcade_entries').set({ name }).where('id', '=', own.id).execute();
      return { entry: { ...entry, name }, isNew: false };
    }
  }
  if (await isCopy(db, run, player)) {
    throw new Refusal('copy', 'Another player has already posted this run.');
  }
  if (own) await db.deleteFrom('arcade_entries').where('id', '=', own.id).execute();

  const id = own?.id ?? randomBytes(12).toString('hex');
  const row = { id, player, name, ...columnsOf(run), score, level, date: Date.now() };
  const opening = openingOf(fingerprint);
  await db
    .insertInto('arcade_entries')
    .values({ ...row, opening, fingerprint })
    .execute();
  await db.insertInto('arcade_records').values({ id, record: run.recordJson }).execute();
  await refreshBests(db, [player], own ? undefined : run);
  return { entry: entryOf(row), isNew: true };
}

/** The player's entry of this very run, or in this table of a longer or shorter part of it. */
function findOwn(
  db: Sql,
  run: PlayedRun,
  player: string,
): Promise<(EntryRow & { printLength: number }) | undefined> {
  const { fingerprint } = run;
  return db
    .selectFrom('arcade_entries')
    .select([...ENTRY_COLUMNS, sql<number>`length(fingerprint)`.as('printLength')])
    .where('player', '=', player)
    .where(opensWith(fingerprint.slice(0, START_LENGTH)))
    .where(
      sql<boolean>`(fingerprint = ${fingerprint} or
        ${inTable(run)} and (${beginsWith(fingerprint)} or ${isStartOf(fingerprint)}))`,
    )
    .orderBy('printLength', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** Whether another player's run holds this one, or this one only adds ticks without points to it. */
async function isCopy(db: Sql, run: PlayedRun, player: string): Promise<boolean> {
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
