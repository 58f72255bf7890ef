import { createBackups, type Backups } from './backup.js';
import type { ChangeListener } from './changes.js';
import { connect } from './connection.js';
import { DEFAULT_STORAGE_NAME } from './default-name.js';
import { erase } from './erase.js';
import { check, checkObject, key } from './fields.js';
import { createLevelStore, type LevelStore } from './levels.js';
import { createOutboxStore, type OutboxStore } from './outbox.js';
import { createProgressStore, type ProgressStore } from './progress.js';
import { createRecordStore, type RecordStore } from './records.js';
import { createSaveStore, type SaveStore } from './saves.js';
import { createScoreStore, type ScoreStore } from './scores.js';
import { createServerStore, type ServerStore } from './servers.js';
import { createSetStore, type SetStore } from './sets.js';
import { createSettingStore, type SettingStore } from './settings.js';

/** All that the arcade keeps in the browser. Every failure is a `StorageError`. */
export interface ArcadeStorage {
  readonly scores: ScoreStore;
  readonly settings: SettingStore;
  readonly progress: ProgressStore;
  readonly levels: LevelStore;
  readonly sets: SetStore;
  readonly saves: SaveStore;
  readonly records: RecordStore;
  readonly servers: ServerStore;
  readonly outbox: OutboxStore;
  readonly backup: Backups;
  /** Deletes everything that is stored, or nothing. Each answer in `servers` becomes a no, and keeps its key. */
  erase(): Promise<void>;
  /** Tells of writes completed by other connections, in this tab or another, until `close`. */
  onChange(listener: ChangeListener): void;
  /** Tells that another connection has erased everything, before `onChange` names the stores. */
  onErase(listener: () => void): void;
  /** Lets reads and writes finish. Later calls fail with the reason `closed`, as does an import that is still reading its file. */
  close(): void;
}

/** Which storage to open. */
export interface StorageSetup {
  /** The name of the IndexedDB database. The default is `DEFAULT_STORAGE_NAME`. */
  name?: string;
}

/**
 * Opens the storage, creating or upgrading it. If the browser drops the connection, the next call
 * reopens it. It closes itself when another tab upgrades it.
 */
export async function openStorage(setup: StorageSetup = {}): Promise<ArcadeStorage> {
  checkObject('setup', setup);
  const name = check('name', key(1), setup.name ?? DEFAULT_STORAGE_NAME);
  const connection = await connect(name);
  return {
    scores: createScoreStore(connection),
    settings: createSettingStore(connection),
    progress: createProgressStore(connection),
    levels: createLevelStore(connection),
    sets: createSetStore(connection),
    saves: createSaveStore(connection),
    records: createRecordStore(connection),
    servers: createServerStore(connection),
    outbox: createOutboxStore(connection),
    backup: createBackups(connection),
    erase: () => erase(connection, name),
    onChange: (listener) =>
      connection.onChange((change) => change === 'erased' || listener(change)),
    onErase: (listener) => connection.onChange((change) => change === 'erased' && listener()),
    close: () => connection.close(),
  };
}
