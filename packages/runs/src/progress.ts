import type { Rules, StandardOptions } from '@lilypad-arcade/engine';
import { isRanked } from './ranking.js';
import { canStartAt } from './start-levels.js';
import type { StorageClient } from './storage-client.js';
import { unrankedOptions, type Terms } from './terms.js';

/** The highest level reached, from which later runs may start. */
export class Progress {
  readonly #rules: Rules;
  readonly #client: StorageClient;
  readonly #onChange: () => void;
  /** By a run's options, its level at which none can start, so that it is not tried again at every tick. */
  readonly #refused = new WeakMap<object, number>();
  #stored = 1;
  /** A level reached here that storage has not given back yet. */
  #unsaved = 1;

  constructor(rules: Rules, client: StorageClient, onChange: () => void) {
    this.#rules = rules;
    this.#client = client;
    this.#onChange = onChange;
  }

  get reached(): number {
    return Math.max(this.#stored, this.#unsaved);
  }

  /** A level counts only if it was played up to, and only if a run of its mode can start there. */
  note(level: number, options: StandardOptions, terms: Terms): void {
    if (level <= this.reached || terms.kind === 'debug') return;
    const earned =
      isRanked(terms) ||
      (options.level <= this.reached &&
        Object.keys(unrankedOptions(this.#rules, options)).every((name) => name === 'level'));
    if (!earned || this.#refused.get(options) === level) return;
    if (!canStartAt(this.#rules, options, level)) {
      this.#refused.set(options, level);
      return;
    }
    this.#unsaved = level;
    this.#onChange();
    void this.#client.write(this, async ({ progress }) => {
      await progress?.reach(this.#rules.id, level);
      if (progress) this.reload();
    });
  }

  reload(): void {
    void this.#client.read('progress', async ({ progress }) => {
      const stored = (await progress?.get(this.#rules.id)) ?? 1;
      if (this.#rules.options.level.accepts(stored)) this.#stored = stored;
      if (stored >= this.#unsaved) this.#unsaved = 1;
      this.#onChange();
    });
  }

  forget(): void {
    this.#stored = this.#unsaved = 1;
  }
}
