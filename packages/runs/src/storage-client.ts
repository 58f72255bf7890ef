import type { Status } from '@lilypad-arcade/engine';
import type { ArcadeStorage, SavedRun, StorageError, StoreName } from '@lilypad-arcade/storage';

/** A run with options of its own that has ended, or was given up. */
export interface UnrankedRun extends Pick<SavedRun, 'id' | 'score' | 'level' | 'slowed'> {
  /** The options that it started with. */
  options: object;
  /** A run that was given up has none. */
  outcome?: Status['outcome'];
}

/** Where things are kept. Only `scores.add` and `scores.top` are needed. With `records`, `add` gets each run's record. */
export interface RunStorage extends Partial<
  Pick<
    ArcadeStorage,
    'settings' | 'progress' | 'saves' | 'records' | 'onChange' | 'onErase' | 'close'
  >
> {
  scores: Pick<ArcadeStorage['scores'], 'add' | 'top'> &
    Partial<Pick<ArcadeStorage['scores'], 'listTables'>>;
  /** Takes the results of runs with options of their own, which enter no table. */
  unranked?: { add(run: UnrankedRun): Promise<void> };
}

/** A store that somebody else wrote to, that all was erased, or that `error` may have changed. */
export type StorageNews = StoreName | 'erased' | 'status';

type Task<Storage> = (storage: Storage) => Promise<unknown> | undefined;

interface Job<Storage> {
  task: Task<Storage>;
  kind: 'read' | 'write' | 'urgent write';
  done: Promise<void>;
  resolve: () => void;
  /** It failed, and is not being tried at the moment. */
  waiting: boolean;
  error?: unknown;
}

const FIRST_RETRY_MS = 1000;
const MAX_RETRY_MS = 30_000;
/** Waiting does not mend these, so they are tried again only along with other work. */
const LASTING = ['denied', 'too-new'];

const reasonOf = (error: unknown): string => (error as Partial<StorageError> | null)?.reason ?? '';

/** Does work on a storage that may fail, and tries it again until it has been done. */
export class StorageClient<
  Storage extends Pick<RunStorage, 'onChange' | 'onErase' | 'close'> = RunStorage,
> {
  readonly #open: () => Promise<Storage>;
  readonly #listeners = new Set<(news: StorageNews) => void>();
  readonly #jobs = new Map<unknown, Job<Storage>>();
  /** By key, what settles once the attempts that are under way have. */
  readonly #running = new Map<unknown, Promise<unknown>>();
  #opening: Promise<Storage> | undefined;
  #holders = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #retryMs = FIRST_RETRY_MS;

  constructor(open: () => Promise<NoInfer<Storage>>) {
    this.#open = open;
  }

  /** Why some of the work has not been done, for as long as it has not. */
  get error(): unknown {
    return [...this.#jobs.values()].find(({ error }) => error)?.error;
  }

  subscribe(listener: (news: StorageNews) => void): void {
    this.#listeners.add(listener);
  }

  /** Keeps the storage open between tasks, to hear news, until `signal` aborts. Writes outlive that. */
  hold(signal: AbortSignal): void {
    this.#holders++;
    signal.addEventListener('abort', () => {
      this.#holders--;
      this.#closeIfIdle();
    });
  }

  /**
   * A task takes the place of any that is left with the same key, and follows any that is under way.
   * It resolves when one succeeds.
   */
  read(key: unknown, task: Task<Storage>): Promise<void> {
    return this.#add(key, task, 'read');
  }

  /** An `urgent` one waits for nothing, as the page may be closing. */
  write(key: unknown, task: Task<Storage>, { urgent = false } = {}): Promise<void> {
    return this.#add(key, task, urgent ? 'urgent write' : 'write');
  }

  /** Forgets the errors of work that was refused as invalid. */
  dismissRefusals(): void {
    for (const [key, { error }] of this.#jobs)
      if (reasonOf(error) === 'invalid') this.#jobs.delete(key);
  }

  /** Has the next task open the storage anew. */
  close(): void {
    this.#opening?.then(
      (storage) => storage.close?.(),
      () => {},
    );
    this.#opening = undefined;
  }

  #add(key: unknown, task: Task<Storage>, kind: Job<Storage>['kind']): Promise<void> {
    let resolve = (): void => {};
    const done = new Promise<void>((settle) => (resolve = settle));
    const job = { done, resolve, ...this.#jobs.get(key), task, kind, waiting: true };
    this.#jobs.set(key, job);
    this.#retry();
    return job.done;
  }

  #retry(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const [key, job] of this.#jobs) if (job.waiting) void this.#attempt(key, job);
  }

  async #attempt(key: unknown, job: Job<Storage>): Promise<void> {
    job.waiting = false;
    const earlier = this.#running.get(key);
    const outcome = Promise.resolve(job.kind === 'urgent write' || earlier)
      .then(() => this.#perform(key, job))
      .catch((cause: unknown) => cause ?? new Error('The storage failed.'));
    const running = Promise.all([earlier, outcome]).then(() => {});
    this.#running.set(key, running);

    const error = await outcome;
    if (this.#jobs.get(key) === job) this.#settle(key, job, error);
    await running;
    if (this.#running.get(key) === running) this.#running.delete(key);
    this.#closeIfIdle();
  }

  async #perform(key: unknown, job: Job<Storage>, mayReopen = true): Promise<void> {
    const opening = (this.#opening ??= this.#connect());
    let storage: Storage | undefined;
    try {
      storage = await opening;
      if (this.#jobs.get(key) === job) await job.task(storage);
    } catch (error) {
      const closed = reasonOf(error) === 'closed';
      if ((closed || !storage) && this.#opening === opening) this.close();
      if (!closed || !mayReopen) throw error;
      await this.#perform(key, job, false);
    }
  }

  #settle(key: unknown, job: Job<Storage>, error: unknown): void {
    const changed = error !== job.error;
    job.error = error;
    if (!error) this.#jobs.delete(key);
    // What is refused as invalid would be refused again, so it only leaves its error.
    if (!error || reasonOf(error) === 'invalid') job.resolve();
    else job.waiting = true;

    if (!this.error) this.#retryMs = FIRST_RETRY_MS;
    const worthWaiting =
      (job.kind !== 'read' || this.#holders > 0) && !LASTING.includes(reasonOf(error));
    if (job.waiting && worthWaiting && this.#timer === undefined) {
      this.#timer = setTimeout(() => this.#retry(), this.#retryMs);
      this.#retryMs = Math.min(2 * this.#retryMs, MAX_RETRY_MS);
    }
    if (changed) this.#notify('status');
  }

  async #connect(): Promise<Storage> {
    const storage = await this.#open();
    storage.onErase?.(() => {
      this.#jobs.clear();
      this.#notify('erased');
    });
    // News leads to reading, by which clients that were let go would keep each other busy and alive.
    storage.onChange?.((store) => this.#holders > 0 && this.#notify(store));
    return storage;
  }

  #closeIfIdle(): void {
    const busy = this.#running.size > 0 || this.#timer !== undefined;
    if (!busy && this.#holders === 0) this.close();
  }

  #notify(news: StorageNews): void {
    for (const listener of this.#listeners) listener(news);
  }
}
