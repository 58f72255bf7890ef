import type { Challenge } from '../challenge.js';
import { planRun } from '../plan.js';
import { ReplayError } from '../replays/replay-error.js';
import type { SharedRun } from '../replays/shared-run.js';
import { utcDay } from '../terms.js';
import type { GatedRunManager } from './gated-run-manager.js';
import { openGhost, type Ghost } from './ghost.js';

/** What a race needs. A source is any text that `load` knows. */
export interface RaceSetup {
  runs: GatedRunManager;
  /** Fetches the run that a source stands for. */
  load: (source: string) => Promise<SharedRun>;
  /** Where the ghost of a run that was continued may be found. */
  sourcesOf?: (rival: Challenge) => Promise<readonly string[]>;
  /** Called when a race has been chosen, before any play that waited for it. */
  onChosen?: (source: string, rival: Challenge) => void;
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

type Found = { source: string; ghost: Ghost };

/** Makes a recorded run the rival of a manager's runs. Play waits until its ghost is there. */
export class Race {
  readonly #setup: RaceSetup;
  /** The latest ghost, and that of a run which was under way when it came. */
  #found: Found[] = [];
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
    return this.#current?.ghost;
  }

  /** Where that ghost came from. */
  get source(): string | undefined {
    return this.#current?.source;
  }

  /** Why the race that was asked for is off, until play begins. */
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
      const found = await this.#find(sources, () => true, signal);
      if (signal.aborted) return;
      this.#keep(found);
      this.#loading = undefined;
      runs.select({ kind: 'challenge', rival: this.#challengeOf(found.ghost) });
      onChosen?.(found.source, found.ghost.rival);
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

  get #current(): Found | undefined {
    return this.#found.find(({ ghost }) => this.#fits(ghost));
  }

  #keep(found: Found): void {
    const current = this.#current;
    this.#found = current ? [found, current] : [found];
  }

  /** A save names its rival but holds no ghost. Without one, it goes on as a plain challenge. */
  async #recover(): Promise<void> {
    const { runs, sourcesOf } = this.#setup;
    const { terms, run, rules, mode } = runs;
    if (!sourcesOf || !terms.rival || !run || this.ghost) return;
    const signal = this.#beginWait();
    const found = await sourcesOf({ ...terms.rival, game: rules.id, mode, seed: run.seed })
      .then((sources) => this.#find(sources, (ghost) => this.#fits(ghost), signal))
      .catch(() => undefined);
    if (signal.aborted) return;
    if (found) this.#keep(found);
    this.#endWait();
  }

  async #find(
    sources: readonly string[],
    accepts: (ghost: Ghost) => boolean,
    signal: AbortSignal,
  ): Promise<Found> {
    const { runs, load } = this.#setup;
    let error: unknown = new ReplayError('missing', 'No source has the run.');
    for (const source of new Set(sources)) {
      signal.throwIfAborted();
      try {
        const ghost = await openGhost(runs, await load(source), signal);
        if (accepts(ghost)) return { source, ghost };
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
