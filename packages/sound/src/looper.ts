import type { Take } from './notation.js';
import type { Sound, Synthesiser } from './synthesiser.js';

/** Loops one sample as music. */
export class Looper {
  readonly #take: Take;
  #playing: { sound: Sound; context: AudioContext; since: number } | undefined;
  /** How far into the sample the music was stopped. */
  #offsetSeconds = 0;

  constructor(take: Take) {
    this.#take = take;
  }

  /** Plays from where it was stopped. */
  start(synthesiser: Synthesiser): void {
    if (this.#playing) return;
    const { context } = synthesiser;
    const sound = synthesiser.loop(this.#take, this.#offsetSeconds);
    this.#playing = { sound, context, since: context.currentTime };
  }

  stop(): void {
    if (!this.#playing) return;
    const { sound, context, since } = this.#playing;
    const { buffer, rate } = this.#take;
    const playedSeconds = (context.currentTime - since) * rate;
    this.#offsetSeconds = (this.#offsetSeconds + playedSeconds) % buffer.duration;
    this.#playing = undefined;
    sound.stop();
  }
}
