import type { Settings } from '@lilypad-arcade/storage';
import { Controller } from './controller.js';

const DEFAULT_SETTINGS: Settings = { playerName: '', muted: false };

/** The player's settings: defaults at once, stored ones when they have loaded. */
export class SettingsController extends Controller {
  values: Settings = DEFAULT_SETTINGS;
  reducedMotion = false;
  highContrast = false;
  #changedHere: Partial<Settings> = {};

  protected override connect(signal: AbortSignal): void {
    const motion = matchMedia('(prefers-reduced-motion: reduce)');
    const contrast = matchMedia('(prefers-contrast: more)');
    const followSystem = (): void => {
      this.reducedMotion = motion.matches;
      this.highContrast = contrast.matches;
    };
    followSystem();
    motion.addEventListener('change', followSystem, { signal });
    contrast.addEventListener('change', followSystem, { signal });
    this.#changedHere = {};
    void this.#load();
  }

  change(changes: Partial<Settings>): void {
    Object.assign(this.#changedHere, changes);
    this.#apply(changes);
    void this.machine.storage.use((storage) => storage.settings?.set(changes));
  }

  async #load(): Promise<void> {
    const stored = await this.machine.storage.use((storage) => storage.settings?.get());
    this.#apply({ ...stored, ...this.#changedHere });
  }

  #apply(changes: Partial<Settings>): void {
    this.values = { ...this.values, ...changes };
    this.machine.host.requestUpdate();
  }
}
