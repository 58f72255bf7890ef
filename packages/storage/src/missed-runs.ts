import * as v from 'valibot';
import { DEFAULT_STORAGE_NAME } from './default-name.js';
import { MISSED_RUNS, type MissedRun } from './missed-run.js';
import { saveSchema } from './saved-run.js';

const keptSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.intersect([
    saveSchema,
    v.object({ outcome: v.picklist(['playing', 'won', 'lost']), givenUp: v.optional(v.boolean()) }),
  ]),
);

/** The runs that `keepMissedRun` has kept, the earliest first. Damaged ones are skipped. */
export function listMissedRuns(): MissedRun[] {
  return keysOf(DEFAULT_STORAGE_NAME)
    .flatMap((key) => read(key) ?? [])
    .sort((first, second) => first.date - second.date);
}

/** Forgets a run that the database now has, unless another tab has kept a later moment of it. */
export function dropMissedRun({ id, revision, givenUp }: MissedRun): void {
  const key = DEFAULT_STORAGE_NAME + MISSED_RUNS + id;
  if (!keysOf(DEFAULT_STORAGE_NAME).includes(key)) return;
  const kept = read(key);
  if (kept?.revision === revision && kept?.givenUp === givenUp) localStorage.removeItem(key);
}

export function eraseMissedRuns(databaseName: string): void {
  for (const key of keysOf(databaseName)) localStorage.removeItem(key);
}

function read(key: string): MissedRun | undefined {
  const { success, output } = v.safeParse(keptSchema, localStorage.getItem(key));
  return success ? (output as MissedRun) : undefined;
}

function keysOf(databaseName: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(databaseName + MISSED_RUNS));
  } catch {
    // The browser denies it, or this is no page.
    return [];
  }
}
