import { DEFAULT_SETTINGS, watchLooks, type Looks } from '@lilypad-arcade/cabinet/menus';
import type { ArcadeStorage, Settings } from '@lilypad-arcade/storage';
import { watchStorage } from './watch-storage.js';

/** The player's settings, for one visit to a page. It fires `change`, and styles the document. */
export class Preferences extends EventTarget {
  values: Settings = DEFAULT_SETTINGS;
  looks: Looks;
  /** Why settings are not being saved, if they are not. */
  problem: string | undefined;
  readonly #looksOf: (settings: Settings) => Looks;
  /** One connection for reading and writing, so that it hears of every change but its own. */
  readonly #storage: Promise<ArcadeStorage>;
  /** What the player changed while stored values were on their way, and so must outlive them. */
  #newer: Partial<Settings> = {};

  constructor(signal: AbortSignal) {
    super();
    this.#looksOf = watchLooks(() => this.#apply({}), signal);
    this.looks = this.#looksOf(this.values);
    this.#storage = watchStorage('settings', () => void this.load(), signal);
  }

  async load(): Promise<void> {
    this.#newer = {};
    const stored = await this.#storage.then(({ settings }) => settings.get()).catch(this.#fail);
    if (stored) this.#apply({ ...DEFAULT_SETTINGS, ...stored, ...this.#newer });
  }

  readonly change = (changes: Partial<Settings>): void => {
    this.#apply(changes);
    Object.assign(this.#newer, changes);
    this.#storage.then(({ settings }) => settings.set(changes)).catch(this.#fail);
  };

  readonly #fail = (error: Error): undefined => {
    this.problem = error.message;
    this.#apply({});
  };

  #apply(changes: Partial<Settings>): void {
    this.values = { ...this.values, ...changes };
    this.looks = this.#looksOf(this.values);
    const { classList } = document.documentElement;
    classList.toggle('calm', this.looks.reducedMotion);
    classList.toggle('contrast', this.looks.highContrast);
    this.dispatchEvent(new Event('change'));
  }
}
