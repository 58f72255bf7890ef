import * as v from 'valibot';
import type { Reading } from './connection.js';
import { keysUnder } from './keys-under.js';
import { joinRecord, type Part } from './save-parts.js';
import { isFurther, saveSchema, type SavedRun } from './saved-run.js';
import { findScore } from './score-packs.js';

/** A save as it is stored. With a `run`, its `id` is its revision. */
interface SaveRow extends Omit<SavedRun, 'revision' | 'supersedes'> {
  run?: string;
  lastPart?: string;
}

export function toSaveRow(given: SavedRun): SaveRow {
  const { revision, supersedes: _, ...save } = given;
  return revision ? { ...save, id: revision, run: save.id } : save;
}

/** The valid rows of each run, the furthest first. */
export async function readRows(transaction: Reading): Promise<Map<string, SaveRow[]>> {
  const runs = new Map<string, SaveRow[]>();
  for (const stored of await transaction.objectStore('saves').getAll()) {
    if (!v.is(saveSchema, stored)) continue;
    const row = stored as SaveRow;
    const id = row.run ?? row.id;
    const rows = runs.get(id) ?? [];
    runs.set(id, rows[0] && isFurther(row, rows[0]) ? [row, ...rows] : [...rows, row]);
  }
  return runs;
}

/** The furthest save of each run that is `wanted`, with the parts of its record. */
export async function readSaves(
  transaction: Reading,
  wanted: (row: Pick<SavedRun, 'game' | 'set'>) => boolean,
): Promise<{ save: SavedRun; chain: Part[] }[]> {
  const found = [];
  for (const [id, [furthest, ...behind]] of await readRows(transaction)) {
    if (!furthest || !wanted(furthest)) continue;
    const { run, lastPart, ...fields } = furthest;
    const save: SavedRun = { ...fields, id };
    if (run) save.revision = furthest.id;
    if (behind.length > 0) save.supersedes = behind.map((row) => row.id);
    let chain: Part[] = [];
    if (lastPart) {
      const parts = await transaction.objectStore('save-parts').getAll(keysUnder(id));
      const joined = joinRecord(save.record, lastPart, parts);
      save.record = joined?.record;
      chain = joined?.chain ?? [];
    }
    found.push({ save, chain });
  }
  return found;
}

/** Whether a save's run has since entered its table, from at least as far. */
export async function hasScored(transaction: Reading, save: SavedRun): Promise<boolean> {
  const stored = await findScore(transaction, save.id);
  return stored !== undefined && !isFurther(save, stored);
}
