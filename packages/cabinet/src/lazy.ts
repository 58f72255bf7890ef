import type { RunEvent, RunManager } from '@lilypad-arcade/runs';
import { adoptStyles, type Feature } from './feature.js';
import type { FeatureSetup } from './features/index.js';
import { whileConnected } from './host/connection.js';
import type { CabinetHost } from './host/properties.js';

/** No event tells that a server is back. */
const RETRY_MS = 2000;

/**
 * Loads the features, which the first frame can do without. What happens before they arrive is kept
 * for them, so that lateness delays a score but never loses it. While they cannot be fetched, the
 * browser asks before a page with such runs is left.
 */
export class FeatureLoader {
  features: readonly Feature[] = [];
  failed = false;
  readonly #host: CabinetHost;
  #missed: RunEvent[] = [];
  readonly #stopKeeping: () => void;
  #begun = false;
  #retry: ReturnType<typeof setTimeout> | undefined;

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
    const askFirst = (event: Event): unknown =>
      this.failed && this.#missed.length > 0 && event.preventDefault();
    whileConnected(host, (signal) => addEventListener('beforeunload', askFirst, { signal }));
  }

  /** After a failure, the next call tries again, and so does a timer. */
  async load(setup: Omit<FeatureSetup, 'missed'>): Promise<void> {
    if (this.#begun) return;
    this.#begun = true;
    clearTimeout(this.#retry);
    const loaded = await import('./features/index.js').catch(console.warn);
    this.failed = !loaded;
    this.#begun = !this.failed;
    this.#host.requestUpdate();
    if (!loaded) {
      this.#retry = setTimeout(() => this.#host.isConnected && void this.load(setup), RETRY_MS);
      return;
    }
    this.#stopKeeping();
    this.features = loaded.createFeatures(this.#host, { ...setup, missed: this.#missed.splice(0) });
    for (const feature of this.features) adoptStyles(this.#host, feature);
  }
}
