import { StorageClient, type StorageNews } from '@lilypad-arcade/runs';
import type { ArcadeStorage, StoredLevel } from '@lilypad-arcade/storage';
import type { LevelEdit } from './level-edit.js';

/** The game under which levels are stored. */
export const GAME_ID = 'arkanoid';

type LevelStorage = Pick<ArcadeStorage, 'levels' | 'onChange' | 'onErase' | 'close'>;

/** The stored levels, with this tab's edits on top until storage has taken them. */
export class LevelSync {
  readonly #client: StorageClient<LevelStorage>;
  readonly #listeners = new Set<(erased: boolean) => void>();
  readonly #pending = new Set<LevelEdit>();
  #stored = new Map<string, StoredLevel>();
  #edited = new Map<string, StoredLevel>();
  #sorted: StoredLevel[] | undefined;
  /** The connection that `#stored` was read from, until it tells of a change. */
  #upToDateWith: LevelStorage | undefined;

  constructor(open: () => Promise<LevelStorage>) {
    this.#client = new StorageClient<LevelStorage>(open);
    this.#client.subscribe((news) => this.#hear(news));
  }

  /** In the order in which storage lists them. */
  get levels(): readonly StoredLevel[] {
    return (this.#sorted ??= [...this.#edited.values()].sort(
      (first, second) => first.position - second.position || (first.id < second.id ? -1 : 1),
    ));
  }

  /** Whether the transaction of every edit has completed. */
  get saved(): boolean {
    return this.#pending.size === 0;
  }

  /** The levels whose latest form is not stored. */
  get unsaved(): StoredLevel[] {
    return this.levels.filter((level) => level !== this.#stored.get(level.id));
  }

  /** Why the levels cannot be read or written, for as long as they cannot. */
  get error(): unknown {
    return this.#client.error;
  }

  /** Reads the levels, and tells of that and of all later news until `signal` aborts. */
  watch(listener: (erased: boolean) => void, signal: AbortSignal): void {
    this.#client.hold(signal);
    this.#listeners.add(listener);
    signal.addEventListener('abort', () => {
      this.#listeners.delete(listener);
      this.flush();
    });
    this.refresh();
  }

  /** Shows edits at once, and writes them all or none. They outlast any watcher. */
  apply(edits: readonly LevelEdit[]): void {
    for (const edit of edits) {
      edit.applyTo(this.#edited);
      this.#pending.add(edit);
    }
    this.#sorted = undefined;
    this.flush();
  }

  /** Tries now to write what is waiting. */
  flush(): void {
    if (!this.saved) this.#schedule();
  }

  /** Reads the levels again, as soon as they are watched or written. */
  refresh(): void {
    this.#upToDateWith = undefined;
    if (this.#listeners.size > 0) this.#schedule();
  }

  #hear(news: StorageNews): void {
    if (news === 'erased') {
      this.#pending.clear();
      this.#stored.clear();
      this.#replay(true);
    } else if (news === 'levels') this.refresh();
    else if (news === 'status') this.#tell(false);
  }

  /** Reads and writes share a key, so they take turns and no result is older than the last. */
  #schedule(): void {
    void this.#client[this.saved ? 'read' : 'write']('levels', async (storage) => {
      if (this.#upToDateWith !== storage) await this.#read(storage);
      if (!this.saved) await this.#write(storage);
    });
  }

  async #read(storage: LevelStorage): Promise<void> {
    this.#upToDateWith = storage;
    try {
      this.#stored = byId(await storage.levels.list(GAME_ID));
    } catch (error) {
      this.#upToDateWith = undefined;
      throw error;
    }
    this.#replay();
  }

  async #write(storage: LevelStorage): Promise<void> {
    const edits = [...this.#pending];
    const ids = [...new Set(edits.map(({ id }) => id))];
    const written = await storage.levels.update(ids, (stored) => [
      ...applied(edits, byId(stored)).values(),
    ]);
    for (const edit of edits) this.#pending.delete(edit);
    for (const id of ids) this.#stored.delete(id);
    for (const level of written) this.#stored.set(level.id, level);
    this.#replay();
  }

  #replay(erased = false): void {
    this.#edited = applied(this.#pending, new Map(this.#stored));
    this.#sorted = undefined;
    this.#tell(erased);
  }

  #tell(erased: boolean): void {
    for (const listener of this.#listeners) listener(erased);
  }
}

function byId(levels: readonly StoredLevel[]): Map<string, StoredLevel> {
  return new Map(levels.map((level) => [level.id, level]));
}

function applied(
  edits: Iterable<LevelEdit>,
  levels: Map<string, StoredLevel>,
): Map<string, StoredLevel> {
  for (const edit of edits) edit.applyTo(levels);
  return levels;
}
