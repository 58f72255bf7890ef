import type { BackupContent } from './backup-format.js';
import { addRecords } from './backup-records.js';
import { addScores } from './backup-scores.js';
import { addLevels, addSets, addStandings, withLevelIds } from './backup-sets.js';
import type { Writing } from './connection.js';
import { readLevel } from './progress.js';
import { randomId } from './random-id.js';
import { hasScored, readRows, toSaveRow } from './save-rows.js';
import { isFurther, type SavedRun } from './saved-run.js';
import { readSettings, type Settings } from './settings.js';

/** What an import changed. Every count is 0 if the backup held nothing new. */
export interface ImportSummary {
  /** Runs added. */
  scores: number;
  /** Runs already stored that gained a better score, or a name. */
  updatedScores: number;
  /** Runs whose record was added, so that they can be watched. */
  records: number;
  /** Levels added. */
  levels: number;
  /** Named sets added. Their levels count among `levels`. */
  sets: number;
  /** Sets that gained a better score, or more progress. */
  standings: number;
  /** Settings added. Each game's controls count as one. */
  settings: number;
  /** Games in which a higher level is now reached. */
  progress: number;
  /** Unfinished runs that were added, or have come further. */
  saves: number;
  /** The backup's settings that differ from stored ones, and so were not taken. `settings.set` takes them. */
  skippedSettings: Partial<Settings>;
}

/** Adds what is new in a backup to what is stored. */
export async function mergeBackup(
  transaction: Writing,
  given: BackupContent,
  onProgress: (share: number) => void,
): Promise<ImportSummary> {
  const [sets, backup] = await addSets(transaction, given);
  const [levels, levelIds] = await addLevels(transaction, backup.levels);
  return {
    ...(await addSettings(transaction, backup.settings)),
    progress: await addProgress(transaction, backup.progress),
    sets,
    standings: await addStandings(transaction, backup.standings, levelIds),
    levels,
    ...(await addScores(transaction, backup.scores, onProgress)),
    records: await addRecords(transaction, backup.scores),
    saves: await addSaves(
      transaction,
      backup.saves.map((save) => withLevelIds(save, levelIds)),
    ),
  };
}

async function addSettings(
  transaction: Writing,
  { bindings = {}, ...plain }: Partial<Settings>,
): Promise<Pick<ImportSummary, 'settings' | 'skippedSettings'>> {
  const store = transaction.objectStore('settings');
  const stored = await readSettings(store);
  const added = Object.entries(plain).filter(([name]) => !Object.hasOwn(stored, name));
  for (const [name, value] of added) await store.put(value, name);
  const games = Object.keys(bindings).filter((game) => !Object.hasOwn(stored.bindings ?? {}, game));
  const kept = { ...bindings, ...stored.bindings };
  if (games.length > 0) await store.put(kept, 'bindings');

  const skippedSettings: Partial<Settings> = Object.fromEntries(
    Object.entries(plain).filter(
      ([name, value]) => (stored[name as keyof Settings] ?? value) !== value,
    ),
  );
  if (Object.keys(bindings).some((game) => controlsOf(bindings[game]) !== controlsOf(kept[game]))) {
    skippedSettings.bindings = { ...kept, ...bindings };
  }
  return { settings: added.length + games.length, skippedSettings };
}

/** A game's controls as text, in which the order of the actions makes no difference. */
function controlsOf(controls: Settings['bindings'][string] | undefined): string {
  const lines = (table: object = {}): string[] => Object.entries(table).map(String).sort();
  return JSON.stringify([lines(controls?.keys), lines(controls?.buttons)]);
}

async function addSaves(transaction: Writing, saves: readonly SavedRun[]): Promise<number> {
  const stored = await readRows(transaction);
  const added = new Set<string>();
  for (const save of saves) {
    const [furthest] = stored.get(save.id) ?? [];
    if ((furthest && !isFurther(save, furthest)) || (await hasScored(transaction, save))) continue;
    await transaction.objectStore('saves').put(toSaveRow({ ...save, revision: randomId() }));
    added.add(save.id);
  }
  return added.size;
}

async function addProgress(
  transaction: Writing,
  progress: BackupContent['progress'],
): Promise<number> {
  const store = transaction.objectStore('progress');
  const advanced = new Set<string>();
  for (const { game, level } of progress) {
    if (level <= readLevel(await store.get(game))) continue;
    await store.put(level, game);
    advanced.add(game);
  }
  return advanced.size;
}
