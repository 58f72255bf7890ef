import type { ArcadeStorage, StoredLevel } from '@lilypad-arcade/storage';
import { GAME_ID, type LevelSink } from './level-set.js';
import { reasonOf } from './wording.js';

type LevelStorage = Pick<ArcadeStorage, 'levels' | 'close'>;

/** Writes changes in the background. What could not be written is tried again with the next. */
export class Saver implements LevelSink {
  state: 'untouched' | 'saving' | 'saved' = 'untouched';
  /** Why levels are not being saved, if they are not. */
  failure: string | undefined;
  readonly #open: () => Promise<LevelStorage>;
  readonly #onChange: () => void;
  /** By id; `null` is a deletion. */
  readonly #pending = new Map<string, StoredLevel | null>();
  #storage: LevelStorage | undefined;
  #writing: Promise<void> | undefined;

  constructor(open: () => Promise<LevelStorage>, onChange: () => void) {
    this.#open = open;
    this.#onChange = onChange;
  }

  /** The stored levels, or none if storage fails. */
  async load(): Promise<StoredLevel[]> {
    try {
      this.#storage ??= await this.#open();
      return await this.#storage.levels.list(GAME_ID);
    } catch (error) {
      this.failure = reasonOf(error);
      return [];
    }
  }

  put(levels: readonly StoredLevel[]): void {
    for (const level of levels) this.#pending.set(level.id, level);
    this.#start();
  }

  delete(id: string): void {
    this.#pending.set(id, null);
    this.#start();
  }

  /** Drops the changes that have yet to be written. */
  forget(): void {
    this.#pending.clear();
    this.state = 'untouched';
  }

  /** Finishes writing, and lets go of the storage until the next change. */
  async close(): Promise<void> {
    await this.#writing;
    this.#release();
  }

  #start(): void {
    this.state = 'saving';
    this.#writing ??= this.#write();
  }

  async #write(): Promise<void> {
    try {
      this.#storage ??= await this.#open();
      const { levels } = this.#storage;
      while (this.#pending.size > 0) {
        const batch = [...this.#pending];
        await levels.put(batch.flatMap(([, level]) => level ?? []));
        for (const [id, level] of batch) {
          if (!level) await levels.delete(id);
          if (this.#pending.get(id) === level) this.#pending.delete(id);
        }
      }
      this.state = 'saved';
      this.failure = undefined;
    } catch (error) {
      this.failure = reasonOf(error);
      this.#release();
    }
    this.#writing = undefined;
    this.#onChange();
  }

  #release(): void {
    this.#storage?.close();
    this.#storage = undefined;
  }
}
