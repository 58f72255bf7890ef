import { StorageClient } from '@lilypad-arcade/runs';
import type { StoredLevel, StoredSet } from '@lilypad-arcade/storage';
import { GAME_ID, LevelSync, type LevelStorage } from './level-sync.js';

/** The named sets that are stored, and the levels of each set that this page has opened. */
export class SetCatalog {
  /** The levels of the player's own set. */
  readonly own: LevelSync;
  readonly #open: () => Promise<LevelStorage>;
  readonly #client: StorageClient<LevelStorage>;
  readonly #syncs = new Map<string, LevelSync>();
  readonly #listeners = new Set<(erased: boolean) => void>();
  #stored: StoredSet[] = [];

  constructor(open: () => Promise<LevelStorage>) {
    this.#open = open;
    this.own = new LevelSync(open);
    this.#client = new StorageClient<LevelStorage>(open);
    this.#client.subscribe((news) => {
      if (news === 'erased') {
        for (const sync of this.#all) sync.forget();
        this.#stored = [];
        this.#notify(true);
      } else if (news === 'sets') this.#read();
      else if (news === 'status') this.#notify(false);
    });
  }

  /** The named sets, with any that is deleted but has edits on their way to bring it back. */
  get sets(): StoredSet[] {
    const waiting = [...this.#syncs.values()].flatMap(({ set, saved }) =>
      set && !saved && !this.#stored.some(({ id }) => id === set.id) ? set : [],
    );
    return [...this.#stored, ...waiting];
  }

  /** Whether every edit to every set is written. */
  get saved(): boolean {
    return this.#all.every(({ saved }) => saved);
  }

  /** The levels of all sets whose latest form is not stored. */
  get unsaved(): StoredLevel[] {
    return this.#all.flatMap(({ unsaved }) => unsaved);
  }

  /** Why edits to some set are not written, for as long as they are not. */
  get error(): unknown {
    return this.#all.find(({ saved, error }) => !saved && error)?.error;
  }

  get #all(): LevelSync[] {
    return [this.own, ...this.#syncs.values()];
  }

  /** The levels of a named set, or else of the player's own. */
  levelsOf(set: StoredSet | undefined): LevelSync {
    if (!set) return this.own;
    const sync = this.#syncs.get(set.id) ?? new LevelSync(this.#open, set);
    this.#syncs.set(set.id, sync);
    return sync;
  }

  /** Reads the sets, and tells of that and of all later news until `signal` aborts. */
  watch(listener: (erased: boolean) => void, signal: AbortSignal): void {
    this.#client.hold(signal);
    this.#listeners.add(listener);
    signal.addEventListener('abort', () => this.#listeners.delete(listener));
    this.#read();
  }

  /** Tries now to write what is waiting. */
  flush(): void {
    for (const sync of this.#all) sync.flush();
  }

  /** Reads again whatever is being watched. */
  refresh(): void {
    this.#read();
    for (const sync of this.#all) sync.refresh();
  }

  /** Adds an empty set. */
  add(name: string): Promise<StoredSet> {
    return this.#change((sets) => sets.add({ game: GAME_ID, name }, []));
  }

  rename({ id }: StoredSet, name: string): Promise<void> {
    return this.#change((sets) => sets.rename(id, name));
  }

  /** Deletes a set, and with it this tab's edits that are still waiting. */
  delete(set: StoredSet): Promise<void> {
    return this.levelsOf(set).discardWith(() => this.#change((sets) => sets.delete(set.id)));
  }

  /** Unlike an edit, this is tried once: it must not come as a surprise some minutes later. */
  async #change<Result>(work: (sets: LevelStorage['sets']) => Promise<Result>): Promise<Result> {
    const storage = await this.#open();
    try {
      const result = await work(storage.sets);
      this.#stored = await storage.sets.list(GAME_ID);
      return result;
    } finally {
      storage.close();
    }
  }

  #read(): void {
    if (this.#listeners.size === 0) return;
    void this.#client.read('sets', async ({ sets }) => {
      this.#stored = await sets.list(GAME_ID);
      this.#notify(false);
    });
  }

  #notify(erased: boolean): void {
    for (const listener of this.#listeners) listener(erased);
  }
}
