import { DEFAULT_SETTINGS, watchLooks, type Looks } from '@lilypad-arcade/cabinet/menus';
import type { Settings } from '@lilypad-arcade/storage';
import { withStorage } from './with-storage.js';

/** The player's settings, for one visit to a page. It fires `change`, and styles the document. */
export class Preferences extends EventTarget {
  values: Settings = DEFAULT_SETTINGS;
  looks: Looks;
  /** Why settings are not being saved, if they are not. */
  problem: string | undefined;
  readonly #looksOf: (settings: Settings) => Looks;

  constructor(signal: AbortSignal) {
    super();
    this.#looksOf = watchLooks(() => this.#apply({}), signal);
    this.looks = this.#looksOf(this.values);
  }

  async load(): Promise<void> {
    const stored = await withStorage(({ settings }) => settings.get()).catch(this.#fail);
    this.#apply({ ...DEFAULT_SETTINGS, ...stored });
  }

  readonly change = (changes: Partial<Settings>): void => {
    this.#apply(changes);
    withStorage(({ settings }) => settings.set(changes)).catch(this.#fail);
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
