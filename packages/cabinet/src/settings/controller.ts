import type { Settings } from '@lilypad-arcade/storage';
import { whileConnected } from '../host/connection.js';
import { usesBrowserSettings, type CabinetHost } from '../host/properties.js';
import { SettingsStore, SHARED_SETTINGS } from './store.js';
import { watchLooks, type Looks } from './values.js';

/** A cabinet's view of its settings: the shared ones, or its own where they are kept elsewhere. */
export class SettingsController {
  values: Settings = SHARED_SETTINGS.values;
  looks: Looks = { reducedMotion: false, highContrast: false };
  /** For a cabinet whose settings are not the browser's. */
  readonly own: SettingsStore = new SettingsStore();
  readonly #host: CabinetHost;

  constructor(host: CabinetHost, onChange: (values: Settings) => void) {
    this.#host = host;
    let follow: (() => void) | undefined;
    whileConnected(host, (signal) => {
      follow = () => {
        this.values = this.store.values;
        this.looks = looksOf(this.values);
        onChange(this.values);
        host.requestUpdate();
      };
      const looksOf = watchLooks(follow, signal);
      for (const store of [SHARED_SETTINGS, this.own]) store.subscribe(follow, signal);
      follow();
    });
    host.addController({ hostUpdate: () => this.values === this.store.values || follow?.() });
  }

  get store(): SettingsStore {
    return usesBrowserSettings(this.#host) ? SHARED_SETTINGS : this.own;
  }

  change(changes: Partial<Settings>): void {
    this.store.change(changes);
  }
}
