import type { Challenge } from '../challenge.js';
import { planRun } from '../plan.js';
import { ReplayError } from '../replays/replay-error.js';
import { utcDay } from '../terms.js';
import type { GatedRunManager } from './gated-run-manager.js';
import { openGhost, type Ghost, type RivalRun } from './ghost.js';

/** What a race needs. A source is any text that `load` knows. */
export interface RaceSetup {
  runs: GatedRunManager;
  /** Fetches the run that a source stands for. */
  load: (source: string) => Promise<RivalRun>;
  /** Called when a race has been chosen, before any play that waited for it. */
  onChosen?: (source: string) => void;
  /** Called when a wait begins or ends. */
  onChange?: () => void;
}

/** How the player stands against the ghost, at the same tick. */
export interface Standing {
  /** The player's points less the ghost's. */
  gap: number;
  /** The ghost's level, if that is not the player's. */
  otherLevel: number | undefined;
  /** The ghost's run is over. */
  finished: boolean;
}

/** Makes a recorded run the rival of a manager's runs. Play waits until its ghost is there. */
export class Race {
  readonly #setup: RaceSetup;
  /** The latest ghost, and that of a run which was under way when it came. */
  #ghosts: Ghost[] = [];
  #loading: AbortController | undefined;
  #error: unknown;

  constructor(setup: RaceSetup) {
    const { runs } = setup;
    this.#setup = setup;
    runs.subscribe(({ type }) => {
      if (type === 'start' || type === 'resume') this.#error = undefined;
      if (type === 'restore' && !this.#loading) void this.#recover();
      if (type === 'prepare') this.#endPastDaily();
    });
  }

  /** The ghost of the current run, if that is a race. */
  get ghost(): Ghost | undefined {
    return this.#ghosts.find((ghost) => this.#fits(ghost));
  }

  /** Why the race that was asked for or continued is off, until play begins. */
  get error(): unknown {
    return this.#error;
  }

  /** How the current run stands, if it is a race. */
  get standing(): Standing | undefined {
    const [ghost, run] = [this.ghost, this.#setup.runs.run];
    if (!ghost || !run) return undefined;
    const [own, { score, level }] = [run.status, ghost.at(run.tick).status];
    return {
      gap: own.score - score,
      otherLevel: level === own.level ? undefined : level,
      finished: run.tick >= ghost.lastTick,
    };
  }

  /** Makes the next run a race against the first of these sources that plays. */
  async open(...sources: string[]): Promise<void> {
    const { runs, onChosen } = this.#setup;
    const signal = this.#beginWait();
    try {
      const ghost = await this.#find(sources, signal);
      if (signal.aborted) return;
      this.#keep(ghost);
      this.#loading = undefined;
      runs.select({ kind: 'challenge', rival: this.#challengeOf(ghost) });
      onChosen?.(ghost.rival.source);
    } catch (error) {
      if (signal.aborted) return;
      this.#error = error;
      // The player asked for a race. Any other run might give up a save.
      runs.deferred = undefined;
    }
    // A save that was opened meanwhile may be looking for a ghost of its own.
    if (!this.#loading || this.#loading.signal === signal) this.#endWait();
  }

  /** Calls off a race that is still loading, or that has failed. */
  cancel(): void {
    this.#loading?.abort();
    this.#error = this.#setup.runs.deferred = undefined;
    this.#endWait();
  }

  #keep(ghost: Ghost): void {
    const current = this.ghost;
    this.#ghosts = current ? [ghost, current] : [ghost];
  }

  /** A save names the source of its ghost. If that is gone, it goes on as a plain challenge. */
  async #recover(): Promise<void> {
    const source = this.#setup.runs.terms.rival?.source;
    if (!source || this.ghost) return;
    const signal = this.#beginWait();
    try {
      const ghost = await this.#find([source], signal);
      if (signal.aborted) return;
      this.#keep(ghost);
    } catch (error) {
      if (signal.aborted) return;
      this.#error = error;
    }
    this.#endWait();
  }

  async #find(sources: readonly string[], signal: AbortSignal): Promise<Ghost> {
    const { runs, load } = this.#setup;
    let error: unknown = new ReplayError('missing', 'No source has the run.');
    for (const source of new Set(sources)) {
      signal.throwIfAborted();
      try {
        return await openGhost(runs, { ...(await load(source)), source }, signal);
      } catch (cause) {
        error = cause;
      }
    }
    throw error;
  }

  #fits({ rival }: Ghost): boolean {
    const { run, mode, terms } = this.#setup.runs;
    return rival.seed === run?.seed && rival.mode === mode && rival.score === terms.rival?.score;
  }

  /** The seed tells today's daily run, whatever day the record claims. */
  #challengeOf({ rival }: Ghost): Challenge {
    const { rules, now } = this.#setup.runs;
    const day = utcDay(now());
    return planRun(rules, {}, { kind: 'daily', day }).seed === rival.seed
      ? { ...rival, day }
      : rival;
  }

  /** After midnight, a new run on the old seed no longer counts for that day. */
  #endPastDaily(): void {
    const { runs } = this.#setup;
    const { request } = runs;
    if (request.kind !== 'challenge') return;
    const { day, ...rival } = request.rival;
    if (day && day !== utcDay(runs.now())) runs.select({ kind: 'challenge', rival });
  }

  #beginWait(): AbortSignal {
    this.#loading?.abort();
    this.#loading = new AbortController();
    this.#error = undefined;
    this.#setup.runs.waiting = true;
    this.#setup.onChange?.();
    return this.#loading.signal;
  }

  #endWait(): void {
    const { runs, onChange } = this.#setup;
    const { deferred } = runs;
    this.#loading = runs.deferred = undefined;
    runs.waiting = false;
    if (deferred) runs[deferred]();
    onChange?.();
  }
}
