import type { RunConfig, RunManager } from '@lilypad-arcade/runs';

const NAMES = ['seed', 'level', 'mode', 'options', 'debug'] as const;

/** Hands the element's properties to the run manager, and reflects a mode that a run brings. */
export class ConfigReader {
  readonly #host: RunConfig;
  readonly #runs: RunManager;
  #known: RunConfig | undefined;

  constructor(host: RunConfig, runs: RunManager) {
    this.#host = host;
    this.#runs = runs;
    runs.subscribe(() => {
      const known = this.#known;
      if (known && known.mode !== runs.config.mode) host.mode = known.mode = runs.config.mode;
    });
  }

  read(): void {
    const known = this.#known;
    if (known && NAMES.every((name) => Object.is(known[name], this.#host[name]))) return;
    const { seed, level, mode, options, debug } = this.#host;
    this.#known = { seed, level, mode, options, debug };
    this.#runs.configure({ ...this.#known });
  }
}
