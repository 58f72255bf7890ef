import { createLoop, createRun, type Loop, type Run } from '@lilypad-arcade/engine';
import type { ArcadeEventDetail, ArcadeEventMap } from '../events.js';
import { changedOptions, modeOf, randomSeed } from '../run-setup.js';
import { Controller } from './controller.js';

/** Where a cabinet is in the life of a run. */
export type Phase = 'ready' | 'playing' | 'paused' | 'over';

/** So that a key meant for the game does not also dismiss its ending. */
const DEAF_AFTER_END_MS = 500;
/** How long effects play on after the last tick. */
const ENDING_SECONDS = 2.5;

/** Owns the run, its loop and its phase. */
export class PlayController extends Controller {
  phase: Phase = 'ready';
  run: Run | undefined;
  /** Why the game cannot be played, such as a bad attribute or option. */
  problem: string | undefined;
  #loop: Loop | undefined;
  #nextSeed: number | undefined;
  #deafTimer: number | undefined;
  #secondsSinceEnd = 0;

  /** True for a moment after a run ends. */
  get deaf(): boolean {
    return this.#deafTimer !== undefined;
  }

  protected override connect(signal: AbortSignal): void {
    this.#loop = createLoop({
      clock: window,
      step: () => this.#step(),
      draw: (alpha, elapsedSeconds) => this.#draw(alpha, elapsedSeconds),
    });
    signal.addEventListener('abort', () => {
      this.pause();
      this.#listenAgain();
      this.#loop?.stop();
      this.#loop = undefined;
    });
  }

  /** The run that the canvas and the display show: a replay's, or else the real one. */
  get shownRun(): Run | undefined {
    return this.machine.extras?.replay.playback?.run ?? this.run;
  }

  /** Sets up a run from the element's attributes and options, and shows the start screen. */
  prepare(): void {
    const { host, game, picture, extras } = this.machine;
    const { fixedStart, practiceLevel } = extras?.entry ?? {};
    const seed = fixedStart?.seed ?? host.seed ?? (this.#nextSeed ??= randomSeed());
    const level = fixedStart?.level ?? practiceLevel ?? host.level;
    const { mode } = host;
    const chosen = Object.entries({ level, mode }).filter(([, value]) => value !== undefined);
    const options = { ...host.options, ...Object.fromEntries(chosen), ...picture.takeWorldSize() };
    try {
      this.run = createRun(game.rules, { seed, options });
      this.problem = undefined;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.run = undefined;
      this.problem = error.message;
    }
    this.#enter('ready');
    picture.showNewRun();
  }

  /** Carries on with a run that was saved or rewound, paused. */
  adopt(run: Run): void {
    this.run = run;
    this.#enter('paused');
    this.machine.picture.showOtherMoment();
  }

  start(): void {
    if (!this.#loop) return;
    this.prepare();
    if (!this.run) return;
    this.#nextSeed = undefined;
    this.#enter('playing');
    this.#announce('arcade-start');
  }

  pause(): void {
    if (this.phase !== 'playing') return;
    this.#enter('paused');
    this.#announce('arcade-pause');
  }

  resume(): void {
    if (this.phase !== 'paused' || !this.#loop || this.problem) return;
    this.#enter('playing');
    this.#announce('arcade-resume');
  }

  breakDown(problem: string): void {
    this.problem = problem;
    this.pause();
    this.machine.host.requestUpdate();
  }

  /** What Space and Enter do: start, resume or retry. */
  proceed(): void {
    if (this.phase === 'paused') this.resume();
    else if (this.phase !== 'playing' && !this.deaf) this.start();
  }

  exit(): void {
    const detail = this.#detail();
    this.machine.fullscreen.leave();
    this.prepare();
    this.#announce('arcade-exit', detail);
  }

  #step(): void {
    const { run } = this;
    if (this.phase !== 'playing' || !run) return;
    const { controls, picture, controllers, extras } = this.machine;
    const command = controls.poll();
    if (extras?.rewind.active) return extras.rewind.stepBack();
    const size = picture.takeChangedWorldSize();
    const cues = run.step(size ? { ...command, size } : command);
    for (const controller of controllers) controller.ticked?.(cues);
    if (run.status.outcome === 'playing') return;

    this.#enter('over');
    this.#secondsSinceEnd = 0;
    this.#deafTimer = window.setTimeout(() => this.#listenAgain(), DEAF_AFTER_END_MS);

    this.#announce('arcade-over');
  }

  #draw(alpha: number, elapsedSeconds: number): void {
    const { settings, picture, readout, extras } = this.machine;
    const over = this.phase === 'over';
    if (over) this.#secondsSinceEnd += elapsedSeconds;
    if (
      !this.#loop ||
      (over && (this.#secondsSinceEnd > ENDING_SECONDS || extras?.replay.playback))
    ) {
      return this.#loop?.stop();
    }
    this.#loop.speed = settings.values.speed / 100;
    picture.draw(over || extras?.rewind.active ? 1 : alpha, elapsedSeconds);
    readout.advance(elapsedSeconds);
  }

  #enter(phase: Phase): void {
    this.phase = phase;
    this.#listenAgain();
    if (phase === 'playing') this.#loop?.start();
    else if (phase !== 'over') this.#loop?.stop();
    for (const controller of this.machine.controllers) controller.phaseEntered?.();
  }

  #listenAgain(): void {
    clearTimeout(this.#deafTimer);
    this.#deafTimer = undefined;
    this.machine.host.requestUpdate();
  }

  #detail(): ArcadeEventDetail {
    const { run } = this;
    const status = run?.status ?? { score: 0, level: 0, lives: 0, outcome: 'playing' };
    const { game, extras } = this.machine;
    const ranked = extras
      ? extras.entry.inMainTable
      : !!run && changedOptions(game, run).length === 0;
    return { ...status, game: game.rules.id, mode: modeOf(run), seed: run?.seed ?? 0, ranked };
  }

  #announce(type: keyof ArcadeEventMap, detail: ArcadeEventDetail = this.#detail()): void {
    this.machine.host.dispatchEvent(
      new CustomEvent(type, { detail, bubbles: true, composed: true }),
    );
  }
}
