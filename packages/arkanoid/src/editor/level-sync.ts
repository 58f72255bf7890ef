import { StorageClient, type StorageNews } from '@lilypad-arcade/runs';
import type { ArcadeStorage, StoredLevel, StoredSet } from '@lilypad-arcade/storage';
import { adding, type LevelEdit } from './level-edit.js';

/** The game under which levels are stored. */
export const GAME_ID = 'arkanoid';

/** What the editor needs of the storage. */
export type LevelStorage = Pick<
  ArcadeStorage,
  'levels' | 'sets' | 'onChange' | 'onErase' | 'close'
>;

/** The stored levels of one set, with this tab's edits on top until storage has taken them. */
export class LevelSync {
  readonly #client: StorageClient<LevelStorage>;
  readonly #listeners = new Set<() => void>();
  #pending = new Set<LevelEdit>();
  #stored = new Map<string, StoredLevel>();
  #edited = new Map<string, StoredLevel>();
  #sorted: StoredLevel[] | undefined;
  /** The connection that `#stored` was read from, until it tells of a change. */
  #upToDateWith: LevelStorage | undefined;
  #set: StoredSet | undefined;
  #missing = false;
  #rescued = false;
  #discarding = false;

  /** With no `set`, these are the player's own. */
  constructor(open: () => Promise<LevelStorage>, set?: StoredSet) {
    this.#set = set;
    this.#client = new StorageClient<LevelStorage>(open);
    this.#client.subscribe((news) => this.#onNews(news));
  }

  /** Their named set, as it was last read. */
  get set(): StoredSet | undefined {
    return this.#set;
  }

  /** Whether their set is gone, with no edit waiting that will bring it back. */
  get deleted(): boolean {
    return this.#missing && this.saved;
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
  watch(listener: () => void, signal: AbortSignal): void {
    this.#client.hold(signal);
    this.#listeners.add(listener);
    signal.addEventListener('abort', () => {
      this.#listeners.delete(listener);
      this.flush();
    });
    this.refresh();
  }

  /** Resolves once the levels have been read, or that has failed. */
  load(): Promise<void> {
    const watching = new AbortController();
    return new Promise<void>((resolve) => this.watch(resolve, watching.signal)).then(() =>
      watching.abort(),
    );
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

  /** Whether edits have brought the set back since this was last asked. */
  takeRescue(): boolean {
    const rescued = this.#rescued;
    this.#rescued = false;
    return rescued;
  }

  /** Lets this tab delete the set, without its own waiting edits bringing that back. */
  async discardWith(deleteSet: () => Promise<void>): Promise<void> {
    this.#discarding = true;
    try {
      await deleteSet();
      this.forget();
    } finally {
      this.#discarding = false;
    }
  }

  /** Drops the levels and the edits that are waiting, for a set that is no longer wanted. */
  forget(): void {
    this.#pending.clear();
    this.#stored.clear();
    this.#upToDateWith = undefined;
    this.#replay();
  }

  #onNews(news: StorageNews): void {
    if (news === 'erased') this.forget();
    else if (news === 'levels' || news === 'sets') this.refresh();
    else if (news === 'status') this.#notify();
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
      const levels = await storage.levels.list(GAME_ID, this.#set?.id);
      await this.#checkSet(storage);
      this.#stored = byId(levels);
    } catch (error) {
      this.#upToDateWith = undefined;
      throw error;
    }
    this.#replay();
  }

  async #write(storage: LevelStorage): Promise<void> {
    if (this.#missing) await this.#rescue(storage);
    const edits = [...this.#pending];
    const ids = [...new Set(edits.map(({ id }) => id))];
    const written = await storage.levels.update(ids, (stored) => [
      ...applied(edits, byId(stored)).values(),
    ]);
    // Levels that are not there afterwards may have gone with their set, of which news is on its way.
    if (written.length < ids.length && !(await this.#checkSet(storage))) {
      await this.#read(storage);
      return this.flush();
    }
    for (const edit of edits) this.#pending.delete(edit);
    for (const id of ids) this.#stored.delete(id);
    for (const level of written) this.#stored.set(level.id, level);
    this.#replay();
  }

  /**
   * Whether the set is still the one that was last read. If it has been deleted since, each level
   * with waiting edits is first put back as this tab knew it, for them to apply to.
   */
  async #checkSet({ sets }: LevelStorage): Promise<boolean> {
    const known = this.#set;
    if (!known) return true;
    const found = await sets.get(GAME_ID, known.id);
    this.#set = found ?? known;
    this.#missing = !found;
    // Another tab may have brought it back already, which gives it a new date.
    if (found?.date === known.date) return true;
    const ids = new Set([...this.#pending].map(({ id }) => id));
    const bases = [...ids].flatMap((id) => this.#stored.get(id) ?? []);
    this.#pending = new Set([...bases.map(adding), ...this.#pending]);
    this.#stored = new Map();
    return false;
  }

  /** Makes a deleted set anew, if the edits leave a level to put in it. */
  async #rescue({ sets }: LevelStorage): Promise<void> {
    if (!this.#set || this.#discarding || this.#edited.size === 0) return this.#pending.clear();
    const { id, game, name } = this.#set;
    this.#set = await sets.add({ id, game, name }, []);
    this.#missing = false;
    this.#rescued = true;
  }

  #replay(): void {
    this.#edited = applied(this.#pending, new Map(this.#stored));
    this.#sorted = undefined;
    this.#notify();
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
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
