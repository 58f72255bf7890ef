import { OptionError } from '@lilypad-arcade/engine';
import { openStorage, type ArcadeStorage } from '@lilypad-arcade/storage';
import { ExtraController } from './extra-controller.js';

/** Where a cabinet keeps things. A page's own storage needs only `scores.add` and `scores.top`. */
export interface CabinetStorage extends Partial<
  Pick<ArcadeStorage, 'settings' | 'progress' | 'saves'>
> {
  scores: Pick<ArcadeStorage['scores'], 'add' | 'top'>;
}

/** Opens storage when it is first needed, and keeps its failures away from play. */
export class StorageController extends ExtraController {
  /** Why things are not being saved, if they are not. */
  problem: string | undefined;
  #opening: Promise<ArcadeStorage> | undefined;
  #uses = 0;

  get off(): boolean {
    return this.machine.host.storage === 'off';
  }

  /** Whether it is the browser's own, which can be backed up. */
  get inBrowser(): boolean {
    return (this.machine.host.storage ?? 'browser') === 'browser';
  }

  protected override connect(signal: AbortSignal): void {
    signal.addEventListener('abort', () => this.#closeIfIdle());
  }

  /** Does some work with the storage. Gives nothing where storage is off or fails. */
  async use<Result>(
    work: (storage: CabinetStorage) => Promise<Result> | undefined,
  ): Promise<Result | undefined> {
    const { host } = this.machine;
    this.#uses++;
    try {
      const { storage = 'browser' } = host;
      if (storage === 'off') return undefined;
      if (storage !== 'browser' && !storage?.scores) {
        throw new OptionError('storage', '"browser", "off" or an object with scores', storage);
      }
      return await work(storage === 'browser' ? await (this.#opening ??= this.#open()) : storage);
    } catch (error) {
      this.problem = error instanceof Error ? error.message : String(error);
      host.requestUpdate();
      return undefined;
    } finally {
      this.#uses--;
      this.#closeIfIdle();
    }
  }

  async #open(): Promise<ArcadeStorage> {
    const storage = await openStorage();
    const { scores, storedSettings, progress } = this.extras;
    const readers = {
      scores,
      settings: storedSettings,
      progress,
      levels: undefined,
      saves: undefined,
    };
    storage.onChange((store) => void readers[store]?.load());
    return storage;
  }

  /** A write that is under way when the element is removed still lands. */
  #closeIfIdle(): void {
    if (this.#uses > 0 || this.machine.host.isConnected) return;
    this.#opening?.then(
      (storage) => storage.close(),
      () => {},
    );
    this.#opening = undefined;
  }
}
