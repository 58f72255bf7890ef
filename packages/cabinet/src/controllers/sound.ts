import type { BaseCue } from '@lilypad-arcade/engine';
import type { Speaker } from '@lilypad-arcade/sound';
import type { Soundtrack } from '../game.js';
import { Controller } from './controller.js';

/** The events that browsers accept as the gesture that allows sound. */
const UNLOCKING_EVENTS = ['keydown', 'mousedown', 'touchend'];

/** Loads sound after the first frame, and answers cues with it. */
export class SoundController extends Controller {
  #speaker: Speaker | undefined;
  #soundtrack: Soundtrack | undefined;
  #hadGesture = false;

  protected override connect(signal: AbortSignal): void {
    const unlock = (): void => {
      this.#hadGesture = true;
      this.#speaker?.unlock();
    };
    for (const type of UNLOCKING_EVENTS) {
      this.machine.host.addEventListener(type, unlock, { signal, capture: true });
    }
    signal.addEventListener('abort', () => {
      this.#speaker?.dispose();
      this.#speaker = undefined;
    });
    // A game whose sound does not arrive plays on in silence.
    this.#load(signal).catch((error: unknown) => console.warn('The sound did not load.', error));
  }

  hostUpdated(): void {
    if (this.#speaker) this.#speaker.muted = this.machine.settings.values.muted;
  }

  react(cues: readonly BaseCue[]): void {
    for (const cue of cues) {
      const effect = this.#soundtrack?.effect(cue);
      if (effect) this.#speaker?.play(effect);
    }
    this.updateTune();
  }

  updateTune(): void {
    const { phase, run } = this.machine.play;
    this.#speaker?.setTune(phase === 'playing' ? this.#soundtrack?.tune?.(run?.state) : undefined);
  }

  async #load(signal: AbortSignal): Promise<void> {
    const { game, picture } = this.machine;
    if (!game.sound) return;
    await picture.firstFrame;
    const [{ createSpeaker }, soundtrack] = await Promise.all([
      import('@lilypad-arcade/sound'),
      typeof game.sound === 'function' ? game.sound() : game.sound,
    ]);
    if (signal.aborted) return;
    this.#soundtrack = soundtrack;
    this.#speaker = createSpeaker();
    this.hostUpdated();
    if (this.#hadGesture) this.#speaker.unlock();
  }
}
