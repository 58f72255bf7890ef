import type { Settings } from '@lilypad-arcade/storage';
import { DEFAULT_SETTINGS } from './values.js';

/** The player's settings: the defaults at once, and stored ones when they have been read. */
export class SettingsStore {
  values: Settings = DEFAULT_SETTINGS;
  /** What the player has changed that storage does not hold yet. */
  unsaved: Partial<Settings> = {};
  /** Whether the stored values have arrived. */
  loaded = false;
  /** Why settings are not being saved, if they are not. */
  error: unknown;
  readonly #listeners = new Set<() => void>();

  /** Calls back after every change, until `signal` aborts. */
  subscribe(listener: () => void, signal?: AbortSignal): void {
    this.#listeners.add(listener);
    signal?.addEventListener('abort', () => this.#listeners.delete(listener));
  }

  /** Changes settings at once. They are stored as soon as can be. */
  change(changes: Partial<Settings>): void {
    this.unsaved = { ...this.unsaved, ...changes };
    this.apply(changes);
  }

  /** Takes values that need no storing. */
  apply(values: Partial<Settings>): void {
    this.values = { ...this.values, ...values };
    for (const listener of this.#listeners) listener();
  }
}

/** The one store of every cabinet and page that keeps its settings in this browser. */
export const SHARED_SETTINGS: SettingsStore = new SettingsStore();
