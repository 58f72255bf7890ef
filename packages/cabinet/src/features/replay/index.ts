import {
  createLoop,
  createPlayback,
  TICKS_PER_SECOND,
  type Playback,
} from '@lilypad-arcade/engine';
import { PROCEED_KEYS } from '../bindings.js';
import { ExtraController } from './extra-controller.js';

const LAST_MOMENTS_TICKS = 4 * TICKS_PER_SECOND;
const LAST_MOMENTS_SPEED = 0.5;

/** Shows a finished run again. The replay is the run's own, and is never stored. */
export class ReplayController extends ExtraController {
  playback: Playback | undefined;
  running = false;
  #justOpened = false;
  readonly #loop = createLoop({
    clock: window,
    step: () => this.#step(),
    draw: (alpha, elapsedSeconds) => this.machine.picture.draw(alpha, elapsedSeconds),
  });

  get speed(): number {
    return this.#loop.speed;
  }

  set speed(speed: number) {
    this.#loop.speed = speed;
  }

  protected override connect(signal: AbortSignal): void {
    signal.addEventListener('abort', () => this.#stop());
  }

  override phaseEntered(): void {
    this.#stop();
  }

  hostUpdated(): void {
    if (this.#justOpened)
      this.machine.host.renderRoot.querySelector<HTMLElement>('.primary')?.focus();
    this.#justOpened = false;
  }

  open(part: 'last moments' | 'whole run'): void {
    const { play, game } = this.machine;
    if (!play.run) return;
    const playback = (this.playback = createPlayback(game.rules, play.run.replay()));
    const whole = part === 'whole run';
    this.speed = whole ? 1 : LAST_MOMENTS_SPEED;
    this.#justOpened = true;
    this.seek(whole ? playback.firstTick : playback.lastTick - LAST_MOMENTS_TICKS);
    this.#run(true);
  }

  /** While a replay shows, these keys work it instead of the screen behind it. */
  actionFor(code: string): (() => void) | undefined {
    if (!this.playback) return undefined;
    if (code === 'Escape') return () => this.close();
    return PROCEED_KEYS.includes(code) ? () => this.toggle() : undefined;
  }

  close(): void {
    this.machine.host.focus({ preventScroll: true });
    this.#stop();
    this.machine.picture.showOtherMoment();
  }

  toggle(): void {
    const { playback } = this;
    if (!this.running && playback && playback.run.tick === playback.lastTick)
      this.seek(playback.firstTick);
    this.#run(!this.running);
  }

  seek(tick: number): void {
    this.playback?.seek(tick);
    this.machine.picture.showOtherMoment();
  }

  #step(): void {
    const { playback } = this;
    if (!playback) return;
    const { picture, host } = this.machine;
    const cues = playback.step();
    picture.ticked(cues);
    this.extras.sound.answer(cues);
    // The seek bar and the score need not follow every tick.
    if (playback.run.tick % (TICKS_PER_SECOND / 4) === 0) host.requestUpdate();
    if (playback.run.tick < playback.lastTick) return;
    this.#run(false);
    picture.draw(1, 0);
  }

  #run(running: boolean): void {
    this.running = running;
    if (running) this.#loop.start();
    else this.#loop.stop();
    this.machine.host.requestUpdate();
  }

  #stop(): void {
    this.playback = undefined;
    this.#run(false);
  }
}
