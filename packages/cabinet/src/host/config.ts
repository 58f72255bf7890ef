import type { OptionError } from '@lilypad-arcade/engine';
import type { RunConfig, RunManager } from '@lilypad-arcade/runs';

const NAMES = ['seed', 'level', 'mode', 'options', 'debug'] as const;

/** Hands the element's properties to the run manager, and reflects a mode that a run brings. */
export class ConfigReader {
  readonly #host: RunConfig;
  readonly #runs: RunManager;
  #known: RunConfig | undefined;
  /** The mode that the player or a save has chosen, rather than the page. */
  #chosen: string | undefined;

  constructor(host: RunConfig, runs: RunManager) {
    this.#host = host;
    this.#runs = runs;
    runs.subscribe(() => {
      // Such a choice gives way to options of the page's that do not go with it.
      const fault = runs.error?.cause as Partial<OptionError> | undefined;
      if (fault?.option === 'mode' && this.#chosen && this.#chosen === host.mode) {
        this.choose(undefined);
        return this.read();
      }
      const known = this.#known;
      if (known && known.mode !== runs.config.mode) this.choose((known.mode = runs.config.mode));
    });
  }

  choose(mode: string | undefined): void {
    this.#host.mode = this.#chosen = mode;
  }

  read(): void {
    const known = this.#known;
    if (known && NAMES.every((name) => Object.is(known[name], this.#host[name]))) return;
    const { seed, level, mode, options, debug } = this.#host;
    this.#known = { seed, level, mode, options, debug };
    this.#runs.configure({ ...this.#known });
  }
}
