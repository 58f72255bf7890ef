import type { Settings } from '@lilypad-arcade/storage';
import { DEFAULT_SETTINGS } from '../settings.js';
import { ExtraController } from './extra-controller.js';

/** Carries settings between the cabinet and storage. */
export class StoredSettingsController extends ExtraController {
  /** What the player changed while stored values were on their way, and so must outlive them. */
  #newer: Partial<Settings> = {};

  protected override connect(): void {
    void this.load();
  }

  hostUpdate(): void {
    const { settings } = this.machine;
    const changes = settings.unsaved;
    if (Object.keys(changes).length === 0) return;
    settings.unsaved = {};
    Object.assign(this.#newer, changes);
    void this.extras.storage.use((storage) => storage.settings?.set(changes));
  }

  async load(): Promise<void> {
    this.#newer = {};
    const stored = await this.extras.storage.use((storage) => storage.settings?.get());
    // What storage no longer has, after an erase, goes back to its default.
    const kept = stored && { ...DEFAULT_SETTINGS, ...stored };
    this.machine.settings.apply({ ...kept, ...this.#newer, ...this.machine.settings.unsaved });
  }
}
