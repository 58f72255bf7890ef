import {
  createPlayback,
  playReplay,
  TICKS_PER_SECOND,
  type Playback,
  type Replay,
} from '@lilypad-arcade/engine';
import { actionOf } from '@lilypad-arcade/input';
import { html, nothing, type TemplateResult } from 'lit';
import { REWIND } from '../bindings.js';
import { labelsOf } from '../templates/controls.js';
import { ExtraController } from './extra-controller.js';
import { keepFocus } from './touch-pad.js';

const MOST_TICKS = 10 * TICKS_PER_SECOND;
/** Time runs back twice as fast as it ran forward. */
const TICKS_PER_STEP = 2;
/** Even a tap takes the player clear of the very moment of death. */
const TICKS_BEFORE_END = 30;

/** Runs time backwards in practice, for as long as its control is held. */
export class RewindController extends ExtraController {
  #rewinding: { replay: Replay; playback: Playback } | undefined;

  get active(): boolean {
    return this.#rewinding !== undefined;
  }

  get #available(): boolean {
    const { entry, replay } = this.extras;
    const { phase } = this.machine.play;
    return (
      entry.ticket.kind === 'practice' &&
      (phase === 'playing' || phase === 'over') &&
      !replay.playback
    );
  }

  protected override connect(signal: AbortSignal): void {
    const { host, controls } = this.machine;
    host.addEventListener(
      'keyup',
      ({ code }) => actionOf(controls.bindings.keys, code) === REWIND && this.end(),
      { signal },
    );
  }

  /** A pause means that the release may never come, and a new run has no use for it. */
  override phaseEntered(): void {
    if (this.machine.play.phase === 'ready') this.#rewinding = undefined;
    this.end();
  }

  begin(): void {
    const { play, game, picture, focus } = this.machine;
    if (this.active || !this.#available || !play.run) return;
    const replay = play.run.replay();
    const playback = createPlayback(game.rules, replay);
    const over = play.phase === 'over';
    playback.seek(playback.lastTick - (over ? TICKS_BEFORE_END : 0));
    if (over) {
      play.adopt(playback.run);
      focus.handBack(() => play.resume())();
    }
    this.#rewinding = { replay, playback };
    picture.showOtherMoment();
  }

  stepBack(): void {
    if (!this.#rewinding) return;
    const { playback } = this.#rewinding;
    playback.seek(Math.max(playback.run.tick - TICKS_PER_STEP, playback.lastTick - MOST_TICKS));
    this.machine.play.run = playback.run;
    this.machine.readout.reset();
  }

  end(): void {
    if (!this.#rewinding) return;
    const { replay, playback } = this.#rewinding;
    const { play, game, host } = this.machine;
    this.#rewinding = undefined;
    // Played again from its start, so that its replay is still whole.
    play.run = playReplay(game.rules, { ...replay, ticks: playback.run.tick - playback.firstTick });
    host.requestUpdate();
  }

  /** The button for a finger or a mouse, which also shows the key. */
  render(): TemplateResult | typeof nothing {
    if (!this.#available) return nothing;
    const [key] = this.machine.controls.device === 'touch' ? [] : labelsOf(this.machine, REWIND);
    const hold = (event: PointerEvent): void => {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      this.begin();
    };
    return html`
      <button
        part="button"
        tabindex="-1"
        aria-pressed=${this.active}
        @pointerdown=${hold}
        @lostpointercapture=${() => this.end()}
        @mousedown=${keepFocus}
      >
        Hold to rewind${key ? html`<kbd aria-hidden="true">${key}</kbd>` : nothing}
      </button>
    `;
  }
}
