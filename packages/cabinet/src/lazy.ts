import type { RunEvent, RunManager } from '@lilypad-arcade/runs';
import { adoptStyles, type Feature } from './feature.js';
import type { FeatureSetup } from './features/index.js';
import type { CabinetHost } from './host/properties.js';

/**
 * Loads the features, which the first frame can do without. What happens before they arrive is kept
 * for them, so that lateness delays a score but never loses it.
 */
export class FeatureLoader {
  features: readonly Feature[] = [];
  failed = false;
  readonly #host: CabinetHost;
  #missed: RunEvent[] = [];
  readonly #stopKeeping: () => void;
  #begun = false;

  constructor(host: CabinetHost, runs: RunManager) {
    this.#host = host;
    this.#stopKeeping = runs.subscribe((event) => {
      // A run is saved as it will then stand: once is enough, and never after an exception.
      if (
        event.type === 'checkpoint' ||
        (event.type === 'fail' && event.error.code === 'crashed')
      ) {
        this.#missed = this.#missed.filter(
          (kept) => kept.type !== 'checkpoint' || kept.run !== runs.run,
        );
      }
      if ('run' in event && event.type !== 'tick') this.#missed.push(event);
    });
  }

  /** After a failure, the next call tries again. */
  async load(setup: Omit<FeatureSetup, 'missed'>): Promise<void> {
    if (this.#begun) return;
    this.#begun = true;
    const loaded = await import('./features/index.js').catch(console.warn);
    this.failed = !loaded;
    this.#begun = !this.failed;
    this.#host.requestUpdate();
    if (!loaded) return;
    this.#stopKeeping();
    this.features = loaded.createFeatures(this.#host, { ...setup, missed: this.#missed.splice(0) });
    for (const feature of this.features) adoptStyles(this.#host, feature);
  }
}
