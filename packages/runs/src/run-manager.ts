import type { Command, Rules, Run } from '@lilypad-arcade/engine';
import { randomId, type SavedRun } from '@lilypad-arcade/storage';
import type { Challenge } from './challenge.js';
import { createEmitter } from './emitter.js';
import type { Phase, RunError, RunEvent, RunMetadata } from './events.js';
import { NextRun } from './next-run.js';
import { DEBUG_TERMS, tryRun, type RunConfig, type RunRequest } from './plan.js';
import type { Rewind, RunManagerSetup, Size } from './run-manager-types.js';
import { sameJson } from './same-json.js';
import { modeOf, scoreTable, type Terms } from './terms.js';

/** Two seconds of play, or four at half speed. */
const CHECKPOINT_EVERY_TICKS = 120;

/** The one owner of the phase, the run and its terms. It tells of every change by an event. */
export class RunManager {
  readonly rules: Rules;
  readonly now: () => number;
  readonly #listeners = new Set<(event: RunEvent) => void>();
  readonly #emit = createEmitter(this.#listeners, (work) => this.guard(work));

  readonly #next: NextRun;
  #speed = 1;
  #size: Size | undefined;
  #toldSize: Size | undefined;

  #phase: Phase = 'ready';
  #run: Run | undefined;
  #metadata: RunMetadata = { id: '', kind: 'unranked', slowed: false };
  #error: RunError | undefined;
  #rewind: Rewind | undefined;
  /** While the next run's code is on its way: what to do once it is there. */
  #loading: { mode: string; next: 'discard' | 'start' } | undefined;

  constructor(setup: RunManagerSetup) {
    this.rules = setup.rules;
    this.now = setup.now;
    this.#next = new NextRun(setup);
  }

  get phase(): Phase {
    return this.#phase;
  }

  /** There is none before the first `configure` or `prepare`, with a bad option, or while `rules.load` works. */
  get run(): Run | undefined {
    return this.#run;
  }

  /** The run's id, which stays the same through rewinds, saves and reloads. */
  get id(): string {
    return this.#metadata.id;
  }

  /** What the run counts as, or will by its next tick. */
  get terms(): Terms {
    const slowing = this.#speed < 1 && this.#phase !== 'over';
    return slowing ? { ...this.#metadata, slowed: true } : this.#metadata;
  }

  /** The run's mode, or `standard` in a game that has none. */
  get mode(): string {
    return this.#loading?.mode ?? modeOf(this.rules, this.#run?.options);
  }

  /** The name of the run's score table. */
  get table(): string {
    return scoreTable(this.mode, this.terms);
  }

  /** Why play has stopped, until another run is prepared or restored. */
  get error(): RunError | undefined {
    return this.#error;
  }

  /** What `configure` was last given, with any mode that a save or a challenge has brought. */
  get config(): RunConfig {
    return this.#next.config;
  }

  /** What the next run will be. */
  get request(): RunRequest {
    return this.#next.request;
  }

  /** The latest challenge that was requested or continued, even if it is not chosen now. */
  get challenge(): Challenge | undefined {
    return this.#next.challenge;
  }

  /** The size of the world, if the rules have yet to hear of it. */
  get pendingSize(): Size | undefined {
    return this.#size === this.#toldSize ? undefined : this.#size;
  }

  get canRewind(): boolean {
    const underWay = this.#phase === 'playing' || this.#phase === 'over';
    return (
      underWay && (this.#next.config.debug || this.#metadata.kind === 'practice') && !this.#error
    );
  }

  get rewinding(): boolean {
    return this.#rewind !== undefined;
  }

  /** Returns a function that unsubscribes. A listener that throws stops the game. */
  subscribe(listener: (event: RunEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /**
   * Sets how later runs start. Another seed, level or options end practice and the daily run. With
   * `debug`, any other run that could play on is set aside, saved, so that nobody sees ahead in it.
   */
  configure(config: RunConfig): void {
    this.#next.configure(config);
    const canPlayOn = this.#phase !== 'over' && !this.#error;
    const setAside = config.debug && canPlayOn && this.#metadata.kind !== 'debug';
    if (this.#phase === 'ready') this.discard();
    else if (setAside) this.prepare();
  }

  /** Chooses the kind of the next run, or with no request goes back from practice or the daily run. */
  select(request?: RunRequest): void {
    this.#next.select(request);
    if (this.#phase === 'ready') this.discard();
    else this.#emit({ type: 'change' });
  }

  /** Sets the size of a world that fills its play area. */
  resize(size: Size): void {
    if (sameJson(size, this.#size)) return;
    this.#size = size;
    if (this.#phase === 'ready') this.discard();
  }

  /** Any tick played below 1 marks the run as slowed, for good. */
  setSpeed(speed: number): void {
    if (speed === this.#speed) return;
    this.#speed = speed;
    this.#emit({ type: 'change' });
  }

  /** Goes to the start screen. An unfinished run has a last checkpoint, and can be restored. */
  prepare(): void {
    this.#leave();
    this.#loading = undefined;
    this.discard();
  }

  /** Goes to the start screen, with no checkpoint. */
  discard(): void {
    const plan = this.#next.plan();
    const options = { ...plan.options, ...this.#size };
    const load = this.rules.load?.(options);
    const [run, error] = load ? [] : tryRun(this.rules, plan.seed, options);
    const next = this.#loading?.next ?? 'discard';
    this.#hold('ready', run, { ...plan.terms, id: randomId() });
    const loading = (this.#loading = load && { mode: modeOf(this.rules, options), next });
    load?.then(
      () => loading && loading === this.#loading && this[loading.next](),
      (cause: unknown) => loading === this.#loading && this.fail({ code: 'not-loaded', cause }),
    );
    this.#toldSize = this.#size;
    this.#error = error;
    this.#emit({ type: 'prepare' });
    if (error) this.#emit({ type: 'fail', error });
  }

  /** Takes up a saved run, paused. Later runs are of its kind and mode. With `debug`, it does nothing. */
  restore(save: SavedRun, run: Run): void {
    if (this.#next.config.debug) return;
    if (save.id !== this.id) this.#leave();
    const { id, kind, day, slowed } = save;
    const rival = this.#next.restore(save, run);
    this.#hold('paused', run, { id, kind, day, rival, slowed });
    this.#emit({ type: 'restore' });
  }

  /** Starts a new run, whatever the phase. */
  start(): void {
    const [from, previousId] = [this.#phase, this.id];
    this.prepare();
    const run = this.#run;
    if (this.#loading) this.#loading.next = 'start';
    if (!run || this.#error) return;
    this.#next.seed = undefined;
    this.#phase = 'playing';
    this.#emit({ type: 'start', run, metadata: this.#metadata, from, previousId });
  }

  pause(): void {
    if (this.#loading) this.#loading.next = 'discard';
    if (this.#phase !== 'playing') return;
    this.#leave();
    this.#enter('paused', 'pause');
  }

  resume(): void {
    if (this.#phase === 'paused' && !this.#error) this.#enter('playing', 'resume');
  }

  /**
   * Plays one tick, with a command for each player, or takes a step back while rewinding. What is
   * `recorded` is played just as it is, and any new size of the world waits.
   */
  step(given: Command | readonly Command[], recorded?: boolean): void {
    const run = this.#run;
    if (this.#phase !== 'playing' || !run) return;
    this.guard(() => {
      if (this.#rewind) return this.#rewindTo(this.#rewind.step());
      const size = !recorded && this.pendingSize;
      if (size) this.#toldSize = size;
      const [first, ...second] = [given].flat() as [Command];
      const cues = run.step([size ? { ...first, size } : first, ...second]);
      if (this.terms.slowed) this.#metadata = { ...this.#metadata, slowed: true };
      const over = run.status.outcome !== 'playing';
      this.#emit({ type: 'tick', run, metadata: this.#metadata, cues });
      // A listener may have moved on to another run.
      if (run !== this.#run) return;
      if (over) this.#enter('over', 'over');
      else if (run.tick % CHECKPOINT_EVERY_TICKS === 1) this.#checkpoint();
    });
  }

  /** Hands the steps of a practice or debug run to a rewind that starts at `moment`. See `createRewinder`. */
  startRewind(moment: Run, rewind: Rewind): void {
    if (!this.canRewind) return;
    // A finished run keeps its result: what goes back in time is a copy.
    if (this.#next.config.debug && this.#metadata.kind !== 'debug') {
      this.#metadata = { ...DEBUG_TERMS, id: randomId() };
    }
    this.#rewind = rewind;
    this.#rewindTo(moment);
    if (this.#phase === 'over') this.#enter('playing', 'resume');
  }

  /** Plays on from the moment that the rewind has reached. */
  stopRewind(): void {
    const rewind = this.#rewind;
    this.#rewind = undefined;
    if (rewind) this.#rewindTo(rewind.stop());
  }

  /** Runs a game's own code. If that throws, the game stops and there is no result. */
  guard<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (cause) {
      this.fail({ code: 'crashed', cause });
      return undefined;
    }
  }

  /** Stops play. Only a run that lacks a file is saved first: an exception may have left the state half changed. */
  fail(error: RunError): void {
    if (this.#error) return;
    if (error.code === 'not-loaded') this.pause();
    this.#error = error;
    this.pause();
    this.#emit({ type: 'fail', error });
  }

  #hold(phase: Phase, run: Run | undefined, metadata: RunMetadata): void {
    this.#phase = phase;
    this.#run = run;
    this.#metadata = metadata;
    this.#error = this.#rewind = this.#toldSize = this.#loading = undefined;
  }

  #rewindTo(run: Run): void {
    this.#run = run;
    // The world may have had another size then.
    this.#toldSize = undefined;
    this.#emit({ type: 'rewind' });
  }

  #leave(): void {
    this.stopRewind();
    if (this.#phase === 'playing' || this.#phase === 'paused') this.#checkpoint();
  }

  #checkpoint(): void {
    const run = this.#run;
    if (run && !this.#error) this.#emit({ type: 'checkpoint', run, metadata: this.#metadata });
  }

  #enter(phase: Phase, type: 'pause' | 'resume' | 'over'): void {
    this.#phase = phase;
    if (this.#run) this.#emit({ type, run: this.#run, metadata: this.#metadata });
  }
}

/** Makes a run manager. It has no run until it is configured or prepared. */
export function createRunManager(setup: RunManagerSetup): RunManager {
  return new RunManager(setup);
}
