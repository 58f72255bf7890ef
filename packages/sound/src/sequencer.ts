import type { Sequence } from './notation.js';
import type { Sound, Synthesiser } from './synthesiser.js';

/** Each waking costs the page more than the notes that it schedules. */
const TIMER_MS = 250;
const LOOK_AHEAD_SECONDS = 0.5;
const LEAD_SECONDS = 0.03;

/** Loops one tune. A timer only tops up the schedule; the audio clock keeps the beat. */
export class Sequencer {
  readonly #sequence: Sequence;
  #playing: { synthesiser: Synthesiser; timer: ReturnType<typeof setInterval> } | undefined;
  #sounds: Sound[] = [];
  /** When each of the latest scheduled steps begins. */
  #stepTimes: number[] = [];
  #nextStep = 0;
  #nextTime = -Infinity;

  constructor(sequence: Sequence) {
    this.#sequence = sequence;
  }

  /** Plays from the first step that has not been heard. */
  start(synthesiser: Synthesiser): void {
    if (this.#playing) return;
    const timer = setInterval(() => this.#schedule(synthesiser), TIMER_MS);
    this.#playing = { synthesiser, timer };
    this.#nextTime = -Infinity;
    this.#schedule(synthesiser);
  }

  stop(): void {
    if (!this.#playing) return;
    const now = this.#playing.synthesiser.context.currentTime;
    clearInterval(this.#playing.timer);
    this.#playing = undefined;
    this.#nextStep -= this.#stepTimes.splice(0).filter((time) => time >= now).length;
    for (const sound of this.#sounds.splice(0)) sound.stop();
  }

  #schedule(synthesiser: Synthesiser): void {
    const now = synthesiser.context.currentTime;
    this.#sounds = this.#sounds.filter((sound) => sound.endTime > now);
    this.#stepTimes = this.#stepTimes.filter((time) => time >= now);
    // After a stall the tune carries on from now, rather than making up its notes in a burst.
    if (this.#nextTime < now) this.#nextTime = now + LEAD_SECONDS;

    while (this.#nextTime < now + LOOK_AHEAD_SECONDS) {
      for (const part of this.#sequence.parts) {
        const note = part[this.#nextStep % part.length];
        if (note) this.#sounds.push(synthesiser.play(note, 'music', this.#nextTime));
      }
      this.#stepTimes.push(this.#nextTime);
      this.#nextStep++;
      this.#nextTime += this.#sequence.stepSeconds;
    }
  }
}
