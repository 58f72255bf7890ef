import {
  createLoop,
  TICKS_PER_SECOND,
  type BaseCue,
  type Playback,
  type Run,
} from '@lilypad-arcade/engine';
import type { RunManager } from '@lilypad-arcade/runs';
import { nextTask } from '@lilypad-arcade/storage';
import type { LitElement } from 'lit';
import type { Renderer } from '../../rendering/renderer.js';
import type { Reel } from './reel.js';

/** A long seek is played in slices of this length, so that the page goes on answering. */
const SLICE_MS = 20;

export interface PlayerSetup {
  runs: Pick<RunManager, 'guard'>;
  renderer: Pick<Renderer, 'show' | 'react' | 'draw' | 'loadArt'>;
  onCues: (cues: readonly BaseCue[]) => void;
}

/** Plays one replay on the cabinet's screen, in the real run's place. */
export class ReplayPlayer {
  readonly playback: Playback;
  readonly #host: LitElement;
  readonly #setup: PlayerSetup;
  readonly #reel: Reel;
  /** What the view is shown while it reacts to cues. */
  #reacting: Run | undefined;
  #running = false;
  /** The seek that is on its way. */
  #seeking: { tick: number } | undefined;
  readonly #loop = createLoop({
    clock: window,
    step: () => this.#seeking ?? this.#setup.runs.guard(() => this.#step()),
    draw: (alpha, elapsedSeconds) =>
      this.#seeking ?? this.#setup.renderer.draw(alpha, elapsedSeconds),
  });

  constructor(host: LitElement, setup: PlayerSetup, reel: Reel) {
    this.#host = host;
    this.#setup = setup;
    this.#reel = reel;
    this.playback = reel.playback;
  }

  get run(): Run {
    return this.#reacting ?? this.playback.run;
  }

  /** The tick that is showing, or else is being sought. */
  get tick(): number {
    return this.#seeking?.tick ?? this.playback.run.tick;
  }

  get running(): boolean {
    return this.#running;
  }

  set running(running: boolean) {
    this.#running = running;
    if (running) this.#loop.start();
    else this.#loop.stop();
    this.#host.requestUpdate();
  }

  get speed(): number {
    return this.#loop.speed;
  }

  set speed(speed: number) {
    this.#loop.speed = speed;
  }

  toggle(): void {
    const { run, firstTick, lastTick } = this.playback;
    const running = !this.#running;
    this.running = running;
    if (running && run.tick === lastTick) this.seek(firstTick);
  }

  seek(tick: number): void {
    const { runs, renderer } = this.#setup;
    this.#seeking = undefined;
    const untilMs = performance.now() + SLICE_MS;
    const arrived = runs.guard(() => this.playback.seek(tick, () => performance.now() > untilMs));
    if (arrived === false) this.seekSoon(tick);
    else renderer.show(arrived && this);
    this.#host.requestUpdate();
  }

  /** Seeks once the page has had its turn to paint. */
  seekSoon(tick: number): void {
    const seeking = (this.#seeking = { tick });
    void nextTask().then(() => seeking === this.#seeking && this.seek(tick));
  }

  close(): void {
    this.#seeking = undefined;
    this.running = false;
  }

  #step(): void {
    const { playback } = this;
    const { renderer, onCues } = this.#setup;
    if (!renderer.loadArt()) return;
    const { cues, run } = this.#reel.step();
    this.#reacting = run;
    renderer.react(cues);
    this.#reacting = undefined;
    onCues(cues);
    // The seek bar and the score need not follow every tick.
    if (playback.run.tick % (TICKS_PER_SECOND / 4) === 0) this.#host.requestUpdate();
    if (playback.run.tick < playback.lastTick) return;
    this.running = false;
    renderer.draw(1, 0);
  }
}
