import {
  createLoop,
  createPlayback,
  TICKS_PER_SECOND,
  type BaseCue,
  type Playback,
} from '@lilypad-arcade/engine';
import type { RunManager } from '@lilypad-arcade/runs';
import { nothing, type LitElement } from 'lit';
import type { Feature } from '../../feature.js';
import { whileConnected } from '../../host/connection.js';
import type { Intent } from '../../input/intents.js';
import type { Renderer } from '../../rendering/renderer.js';
import { actionButton } from '../../ui/buttons.js';
import { replayBarTemplate } from './bar.js';
import { replayStyles } from './styles.js';

const LAST_MOMENTS_TICKS = 4 * TICKS_PER_SECOND;
const LAST_MOMENTS_SPEED = 0.5;

interface ReplaySetup {
  runs: RunManager;
  renderer: Pick<Renderer, 'show' | 'react' | 'draw'>;
  onCues: (cues: readonly BaseCue[]) => void;
}

/** Shows a finished run again, from its record. */
export class Replay implements Feature {
  readonly styles = replayStyles;
  readonly #host: LitElement;
  readonly #setup: ReplaySetup;
  #playback: Playback | undefined;
  #running = false;
  readonly #loop = createLoop({
    clock: window,
    step: () => this.#setup.runs.guard(() => this.#step()),
    draw: (alpha, elapsedSeconds) => this.#setup.renderer.draw(alpha, elapsedSeconds),
  });

  constructor(host: LitElement, setup: ReplaySetup) {
    this.#host = host;
    this.#setup = setup;
    const { runs } = setup;
    runs.subscribe(() => (runs.phase !== 'over' || runs.error) && this.#stop());
    whileConnected(host, (signal) => signal.addEventListener('abort', () => this.#stop()));
  }

  get running(): boolean {
    return this.#running;
  }

  get screen(): string | undefined {
    return this.#playback && 'replaying';
  }

  buttons(): unknown {
    if (this.#setup.runs.phase !== 'over') return nothing;
    return [
      actionButton(
        'last-seconds',
        'Last seconds',
        () => void this.#open(LAST_MOMENTS_TICKS, LAST_MOMENTS_SPEED),
      ),
      actionButton('replay', 'Watch replay', () => void this.#open(Infinity, 1)),
    ];
  }

  layer(): unknown {
    if (!this.#playback) return nothing;
    return replayBarTemplate(this.#playback, {
      running: this.#running,
      speed: this.#loop.speed,
      setSpeed: (speed) => (this.#loop.speed = speed),
      seek: (tick) => this.#seek(tick),
      toggle: () => this.#toggle(),
      close: () => this.#close(),
    });
  }

  /** While a replay shows, keys and buttons work it instead of the screen behind it. */
  intercept(intent: Intent): boolean {
    if (!this.#playback || intent === 'fullscreen') return false;
    if (intent === 'escape' || intent === 'back') this.#close();
    if (intent === 'proceed' || intent === 'pause') this.#toggle();
    return true;
  }

  async #open(ticksBeforeEnd: number, speed: number): Promise<void> {
    const { runs } = this.#setup;
    const { rules, run } = runs;
    this.#playback = run && runs.guard(() => createPlayback(rules, run.record() ?? run.replay()));
    if (!this.#playback) return;
    this.#loop.speed = speed;
    this.#seek(this.#playback.lastTick - ticksBeforeEnd);
    this.#run(true);
    await this.#host.updateComplete;
    this.#host.renderRoot.querySelector<HTMLElement>('.primary')?.focus();
  }

  #close(): void {
    this.#host.focus({ preventScroll: true });
    this.#stop();
  }

  #toggle(): void {
    const playback = this.#playback;
    if (!this.#running && playback && playback.run.tick === playback.lastTick) {
      this.#seek(playback.firstTick);
    }
    this.#run(!this.#running);
  }

  #seek(tick: number): void {
    this.#setup.runs.guard(() => this.#playback?.seek(tick));
    this.#setup.renderer.show(this.#playback);
    this.#host.requestUpdate();
  }

  #step(): void {
    const playback = this.#playback;
    if (!playback) return;
    const { renderer, onCues } = this.#setup;
    const cues = playback.step();
    renderer.react(cues);
    onCues(cues);
    // The seek bar and the score need not follow every tick.
    if (playback.run.tick % (TICKS_PER_SECOND / 4) === 0) this.#host.requestUpdate();
    if (playback.run.tick < playback.lastTick) return;
    this.#run(false);
    renderer.draw(1, 0);
  }

  #run(running: boolean): void {
    this.#running = running && this.#playback !== undefined;
    if (this.#running) this.#loop.start();
    else this.#loop.stop();
    this.#host.requestUpdate();
  }

  #stop(): void {
    if (!this.#playback) return;
    this.#playback = undefined;
    this.#run(false);
    this.#setup.renderer.show();
  }
}
