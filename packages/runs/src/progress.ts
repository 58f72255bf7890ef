import type { Rules } from '@lilypad-arcade/engine';
import type { RunSubject } from './events.js';
import type { StorageClient } from './storage-client.js';
import { isRanked, unrankedOptions } from './terms.js';

/** The highest level reached, from which later runs may start. */
export class Progress {
  reached = 1;
  readonly #rules: Rules;
  readonly #client: StorageClient;
  readonly #onChange: () => void;

  constructor(rules: Rules, client: StorageClient, onChange: () => void) {
    this.#rules = rules;
    this.#client = client;
    this.#onChange = onChange;
  }

  /** A level counts only if it was played up to, and only if a run can start there. */
  note({ run, metadata }: RunSubject): void {
    const { level } = run.status;
    if (level <= this.reached) return;
    const earned =
      isRanked(metadata) ||
      (run.options.level <= this.reached &&
        Object.keys(unrankedOptions(this.#rules, run.options)).every((name) => name === 'level'));
    if (!earned || !this.#raise(level)) return;
    void this.#client.write(this, ({ progress }) => progress?.reach(this.#rules.id, level));
  }

  reload(): void {
    void this.#client.read('progress', async ({ progress }) =>
      this.#raise((await progress?.get(this.#rules.id)) ?? 1),
    );
  }

  forget(): void {
    this.reached = 1;
  }

  #raise(level: number): boolean {
    if (level <= this.reached || !this.#rules.options.level.accepts(level)) return false;
    this.reached = level;
    this.#onChange();
    return true;
  }
}
