import type { Settings } from '@lilypad-arcade/storage';
import { DEFAULT_SETTINGS, watchLooks, type Looks } from '../settings.js';
import { Controller } from './controller.js';

/** The player's settings: defaults at once, and stored ones when they have loaded. */
export class SettingsController extends Controller {
  values: Settings = DEFAULT_SETTINGS;
  looks: Looks = { reducedMotion: false, highContrast: false };
  /** Changes that have yet to be handed to storage. */
  unsaved: Partial<Settings> = {};
  #looksOf: ((settings: Settings) => Looks) | undefined;

  protected override connect(signal: AbortSignal): void {
    this.#looksOf = watchLooks(() => this.apply({}), signal);
    this.looks = this.#looksOf(this.values);
  }

  change(changes: Partial<Settings>): void {
    Object.assign(this.unsaved, changes);
    this.apply(changes);
  }

  apply(values: Partial<Settings>): void {
    this.values = { ...this.values, ...values };
    const { highContrast } = this.looks;
    this.looks = this.#looksOf?.(this.values) ?? this.looks;
    if (this.looks.highContrast !== highContrast) this.machine.picture.redraw();
    this.machine.host.requestUpdate();
  }
}
