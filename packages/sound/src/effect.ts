import type { Sample } from './sample.js';

/** The shape of a tone. `noise` is hiss, filtered to a band around the tone's frequency. */
export type Wave = 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';

/** One sound that starts sharply and fades away. */
export interface Tone {
  wave: Wave;
  /** In hertz, or a note such as `C4` or `F#5`. */
  pitch: number | string;
  /** Where the pitch has glided to when the tone ends. */
  slideTo?: number | string;
  /** How long it lasts, up to 600. */
  seconds: number;
  /** From 0 to 1. The default is 0.5. */
  volume?: number;
  /** How long after the start of its effect the tone begins. */
  delaySeconds?: number;
}

/** A sample, and how to play it. */
export interface Clip {
  sample: Sample;
  /** From 0 to 1. The default is 0.5. */
  volume?: number;
  /** From 0.1 to 10. At 2 it is twice as fast and an octave higher. The default is 1. */
  rate?: number;
  /** How long after the start of its effect the clip begins. */
  delaySeconds?: number;
}

/** A sound effect: tones and clips that play together or one after another. */
export type Effect = readonly (Tone | Clip)[];

/** One instrument's part in a tune. */
export interface Voice {
  wave: Wave;
  /** From 0 to 1. The default is 0.5. */
  volume?: number;
  /**
   * One word per step: a note such as `C4`, `F#5` or `Bb3`, `-` to hold the note before, or `.` to
   * rest. `|` marks a bar and takes no time. A shorter voice repeats under a longer one.
   */
  notes: string;
}

/** Music that loops. */
export interface Tune {
  /** From 1 to 6,000. A step is one word of a voice's `notes`. */
  stepsPerMinute: number;
  voices: readonly Voice[];
}
