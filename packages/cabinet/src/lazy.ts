import { noteMissedRuns, type RunManager } from '@lilypad-arcade/runs';
import { keepMissedRun, type MissedRun } from '@lilypad-arcade/storage';
import { adoptStyles, type Feature } from './feature.js';
import type { FeatureSetup } from './features/index.js';
import { outlivesPage, type CabinetHost } from './host/properties.js';

/** No event tells that a server is back. */
const RETRY_MS = 2000;

/**
 * Loads the features, which the first frame can do without. Runs that are played before they arrive
 * are kept for them, across a reload too, so that lateness delays a score but never loses it.
 */
export class FeatureLoader {
  features: readonly Feature[] = [];
  failed = false;
  readonly #host: CabinetHost;
  readonly #missed = new Map<string, MissedRun>();
  readonly #stopKeeping: () => void;
  #begun = false;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(host: CabinetHost, runs: RunManager) {
    this.#host = host;
    this.#stopKeeping = noteMissedRuns(runs, (run) => {
      this.#missed.set(run.id, run);
      if (outlivesPage(host, run)) keepMissedRun(run);
    });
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
    this.features = loaded.createFeatures(this.#host, { ...setup, missed: this.#missed });
    this.#missed.clear();
    for (const feature of this.features) adoptStyles(this.#host, feature);
  }
}
