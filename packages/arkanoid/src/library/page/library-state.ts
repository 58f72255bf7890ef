import type { Message } from '@lilypad-arcade/cabinet/localize';
import { StorageClient } from '@lilypad-arcade/runs';
import {
  openStorage,
  requestPersistence,
  withStorage,
  type ArcadeStorage,
} from '@lilypad-arcade/storage';
import { importFiles, type FileReport } from '../../sets/import-files.js';
import type { Sentence } from '../../sets/sentences.js';
import { shelve, type ShelfEntry } from './shelf.js';

const WATCHED = ['sets', 'standings', 'levels', 'saves'];

/** The sets as they are stored, and the import that is under way or has just ended. */
export class LibraryState {
  /** There are none until they have been read. */
  entries: ShelfEntry[] | undefined;
  progress: { done: number; total: number } | undefined;
  /** What came of the files of the latest import. */
  reports: FileReport[] = [];
  /** What is said in place of those. */
  notice: Message | undefined;
  readonly #client = new StorageClient<ArcadeStorage>(openStorage);
  readonly #onChange: () => void;
  #importing: Promise<void> = Promise.resolve();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#client.subscribe((news) => {
      // An import would otherwise read every set again after each file.
      if (WATCHED.includes(news) && !this.progress && !document.hidden) void this.refresh();
      if (news === 'status') onChange();
    });
  }

  /** Why the sets cannot be read, if they cannot. */
  get fault(): Sentence | undefined {
    return this.#client.error ? { storageError: this.#client.error } : undefined;
  }

  /** Reads the sets, and follows other tabs until `signal` aborts. */
  watch(signal: AbortSignal): void {
    this.#client.hold(signal);
    const catchUp = (): unknown => document.hidden || this.refresh();
    document.addEventListener('visibilitychange', catchUp, { signal });
    void this.refresh();
  }

  refresh(): Promise<void> {
    return this.#client.read('sets', async ({ sets }) => {
      this.entries = shelve(await sets.contents('arkanoid'));
      this.#onChange();
    });
  }

  /** Files that arrive during an import join it. */
  import(files: readonly File[]): void {
    if (files.length === 0) return;
    if (!this.progress) this.say();
    const progress = (this.progress ??= { done: 0, total: 0 });
    progress.total += files.length;
    this.#onChange();
    const count = (): void => {
      progress.done++;
      this.#onChange();
    };
    this.#importing = this.#importing.then(async () => {
      this.reports = [...this.reports, ...(await importFiles(files, count))];
      if (progress.done === progress.total) this.#endImport();
    });
  }

  /** Clears the reports, and says this instead, if anything. */
  say(notice?: Message): void {
    this.notice = notice;
    this.reports = [];
    this.#onChange();
  }

  /** Resolves to why the set could not be deleted, if it could not. */
  async delete(id: string): Promise<Sentence | undefined> {
    try {
      await withStorage(({ sets }) => sets.delete(id));
    } catch (error) {
      return { storageError: error };
    }
    await this.refresh();
    return undefined;
  }

  #endImport(): void {
    this.progress = undefined;
    this.#onChange();
    void this.refresh();
    if (this.reports.some(({ outcome }) => outcome === 'added')) void requestPersistence();
  }
}
