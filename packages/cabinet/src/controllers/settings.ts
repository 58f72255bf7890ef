import type { Settings } from '@lilypad-arcade/storage';
import { Controller } from './controller.js';

const DEFAULT_SETTINGS: Settings = { playerName: '', muted: false };

/** The player's settings: defaults at once, and stored ones when they have loaded. */
export class SettingsController extends Controller {
  values: Settings = DEFAULT_SETTINGS;
  /** Changes that have yet to be handed to storage. */
  unsaved: Partial<Settings> = {};
  reducedMotion = false;
  highContrast = false;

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
  }

  change(changes: Partial<Settings>): void {
    Object.assign(this.unsaved, changes);
    this.apply(changes);
  }

  apply(values: Partial<Settings>): void {
    this.values = { ...this.values, ...values };
    this.machine.host.requestUpdate();
  }
}
