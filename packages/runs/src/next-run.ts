import type { Run } from '@lilypad-arcade/engine';
import type { SavedRun } from '@lilypad-arcade/storage';
import type { Challenge } from './challenge.js';
import { planRun, requestOf, type RunConfig, type RunPlan, type RunRequest } from './plan.js';
import type { RunManagerSetup } from './run-manager-types.js';
import { sameJson } from './same-json.js';
import { modeOf, utcDay, type Terms } from './terms.js';

/** What the next run will be: how the host wants it to start, and the kind that the player wants. */
export class NextRun {
  config: RunConfig = {};
  request: RunRequest = { kind: 'normal' };
  /** The latest that was requested or continued. */
  challenge: Challenge | undefined;
  /** A random one is kept until it is played, so that the start screen shows the run that will begin. */
  seed: number | undefined;
  readonly #setup: RunManagerSetup;
  /** The normal run or challenge to which practice and the daily run give way again. */
  #usual: RunRequest = this.request;

  constructor(setup: RunManagerSetup) {
    this.#setup = setup;
  }

  /** Another seed, level or options end practice and the daily run. */
  configure(config: RunConfig): void {
    const { mode, debug } = config;
    if (!sameJson({ ...this.config, mode, debug }, config)) this.request = this.#usual;
    this.config = config;
  }

  /** A challenge brings its mode. */
  select(request: RunRequest = this.#usual): void {
    this.request = request;
    if (request.kind === 'challenge') {
      this.challenge = request.rival;
      this.#setMode(request.rival.mode);
    }
    if (request.kind === 'challenge' || request.kind === 'normal') this.#usual = request;
  }

  /** A daily run is always today's. */
  plan(): RunPlan & { seed: number } {
    const { rules, now, randomSeed } = this.#setup;
    if (this.request.kind === 'daily') this.request = { kind: 'daily', day: utcDay(now()) };
    const plan = planRun(rules, this.config, this.request);
    return { ...plan, seed: plan.seed ?? (this.seed ??= randomSeed()) };
  }

  /** Takes the kind and mode of a save that has been opened as `run`, and returns that run's rival. */
  restore(save: SavedRun, run: Run): Terms['rival'] {
    // The link that is open names the rival, even of a run that was begun without it.
    const { seed, terms } = planRun(this.#setup.rules, this.config, this.request);
    const rival = (save.kind === 'normal' && seed === run.seed && terms.rival) || save.rival;
    this.select(requestOf({ ...save, rival }, run.options.level));
    this.#setMode(modeOf(this.#setup.rules, run.options));
    return rival;
  }

  #setMode(mode: string): void {
    if ('mode' in this.#setup.rules.options) this.config = { ...this.config, mode };
  }
}
