import type { BaseCue } from '@lilypad-arcade/engine';
import { createSpeaker, type Effect } from '@lilypad-arcade/sound';
import type { Soundtrack } from '../game.js';
import { ExtraController } from './extra-controller.js';

/** The events that browsers accept as the gesture that allows sound. */
const UNLOCKING_EVENTS = ['keydown', 'mousedown', 'touchend'];

/** Answers cues with effects, and play with music. */
export class SoundController extends ExtraController {
  readonly #speaker = createSpeaker();
  #soundtrack: Soundtrack | undefined;

  protected override connect(signal: AbortSignal): void {
    const { host, game } = this.machine;
    if (!game.sound) return;
    for (const type of UNLOCKING_EVENTS) {
      host.addEventListener(type, () => this.#speaker.unlock(), { signal, capture: true });
    }
    signal.addEventListener('abort', () => this.#speaker.dispose());
    // A game whose sound does not arrive plays on in silence.
    Promise.resolve(typeof game.sound === 'function' ? game.sound() : game.sound).then(
      (soundtrack) => (this.#soundtrack = soundtrack),
      console.warn,
    );
    this.hostUpdated();
    this.phaseEntered();
  }

  hostUpdated(): void {
    const { muted, musicVolume, effectsVolume } = this.machine.settings.values;
    Object.assign(this.#speaker, {
      muted,
      musicVolume: musicVolume / 100,
      effectsVolume: effectsVolume / 100,
    });
  }

  unlock(): void {
    if (this.machine.game.sound) this.#speaker.unlock();
  }

  override phaseEntered(): void {
    // The gesture that began play may have come before this controller, or outside the cabinet.
    // A start by script alone has had none, and the browser would refuse.
    if (this.machine.play.phase === 'playing' && navigator.userActivation.hasBeenActive)
      this.unlock();
    this.#updateTune();
  }

  override ticked(cues: readonly BaseCue[]): void {
    this.answer(cues);
    this.#updateTune();
  }

  answer(cues: readonly BaseCue[]): void {
    for (const cue of cues) this.play(this.#soundtrack?.effect(cue));
  }

  play(effect: Effect | undefined): void {
    if (effect) this.#speaker.play(effect);
  }

  #updateTune(): void {
    const { phase, run } = this.machine.play;
    this.#speaker.setTune(phase === 'playing' ? this.#soundtrack?.tune?.(run?.state) : undefined);
  }
}
