import type { ArcadeStorage, StorageError, StoreName } from '@lilypad-arcade/storage';

/** Where things are kept. Only `scores.add` and `scores.top` are needed. */
export interface RunStorage extends Partial<
  Pick<ArcadeStorage, 'settings' | 'progress' | 'saves' | 'onChange' | 'onErase' | 'close'>
> {
  scores: Pick<ArcadeStorage['scores'], 'add' | 'top'>;
}

/** A store that somebody else wrote to, that all was erased, or that `error` may have changed. */
export type StorageNews = StoreName | 'erased' | 'status';

type Task = (storage: RunStorage) => Promise<unknown> | undefined;

interface Job {
  task: Task;
  writes: boolean;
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
export class StorageClient {
  readonly #open: () => Promise<RunStorage>;
  readonly #listeners = new Set<(news: StorageNews) => void>();
  readonly #jobs = new Map<unknown, Job>();
  #opening: Promise<RunStorage> | undefined;
  #holders = 0;
  #attempts = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #retryMs = FIRST_RETRY_MS;

  constructor(open: () => Promise<RunStorage>) {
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

  /** A task takes the place of any that is left with the same key. It resolves when one succeeds. */
  read(key: unknown, task: Task): Promise<void> {
    return this.#add(key, task, false);
  }

  write(key: unknown, task: Task): Promise<void> {
    return this.#add(key, task, true);
  }

  /** Has the next task open the storage anew. */
  close(): void {
    this.#opening?.then(
      (storage) => storage.close?.(),
      () => {},
    );
    this.#opening = undefined;
  }

  #add(key: unknown, task: Task, writes: boolean): Promise<void> {
    let resolve = (): void => {};
    const done = new Promise<void>((settle) => (resolve = settle));
    const job = { done, resolve, ...this.#jobs.get(key), task, writes, waiting: true };
    this.#jobs.set(key, job);
    this.#retry();
    return job.done;
  }

  #retry(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const [key, job] of this.#jobs) if (job.waiting) void this.#attempt(key, job);
  }

  async #attempt(key: unknown, job: Job): Promise<void> {
    job.waiting = false;
    this.#attempts++;
    const error = await this.#perform(key, job).then(
      () => undefined,
      (cause: unknown) => cause ?? new Error('The storage failed.'),
    );
    this.#attempts--;
    if (this.#jobs.get(key) === job) this.#settle(key, job, error);
    this.#closeIfIdle();
  }

  async #perform(key: unknown, job: Job, mayReopen = true): Promise<void> {
    const opening = (this.#opening ??= this.#connect());
    let storage: RunStorage | undefined;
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

  #settle(key: unknown, job: Job, error: unknown): void {
    const changed = error !== job.error;
    job.error = error;
    if (!error) this.#jobs.delete(key);
    // What is refused as invalid would be refused again, so it only leaves its error.
    if (!error || reasonOf(error) === 'invalid') job.resolve();
    else job.waiting = true;

    if (!this.error) this.#retryMs = FIRST_RETRY_MS;
    const worthWaiting = (job.writes || this.#holders > 0) && !LASTING.includes(reasonOf(error));
    if (job.waiting && worthWaiting && this.#timer === undefined) {
      this.#timer = setTimeout(() => this.#retry(), this.#retryMs);
      this.#retryMs = Math.min(2 * this.#retryMs, MAX_RETRY_MS);
    }
    if (changed) this.#tell('status');
  }

  async #connect(): Promise<RunStorage> {
    const storage = await this.#open();
    storage.onErase?.(() => {
      this.#jobs.clear();
      this.#tell('erased');
    });
    storage.onChange?.((store) => this.#tell(store));
    return storage;
  }

  #closeIfIdle(): void {
    const busy = this.#attempts > 0 || this.#timer !== undefined;
    if (!busy && this.#holders === 0) this.close();
  }

  #tell(news: StorageNews): void {
    for (const listener of this.#listeners) listener(news);
  }
}
