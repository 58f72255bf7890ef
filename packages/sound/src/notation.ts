import type { Clip, Tone, Tune, Voice, Wave } from './effect.js';
import { toHertz } from './pitch.js';

/** A tone that has been checked, with its defaults filled in. */
export interface Note {
  wave: Wave;
  fromHertz: number;
  toHertz: number;
  seconds: number;
  volume: number;
  delaySeconds: number;
}

/** A clip that has been checked, with its defaults filled in. */
export interface Take {
  buffer: AudioBuffer;
  rate: number;
  volume: number;
  delaySeconds: number;
}

/** A tune that has been checked. */
export interface Sequence {
  stepSeconds: number;
  /** For each voice, the note that begins on each step, if one does. */
  parts: (Note | undefined)[][];
}

const WAVES: readonly Wave[] = ['sine', 'triangle', 'square', 'sawtooth', 'noise'];
const MAX_SECONDS = 600;
const MAX_STEPS_PER_MINUTE = 6000;

/** Returns the value, or throws a `RangeError` that names it and its range. */
export function inRange(name: string, value: number, min: number, max: number): number {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  throw new RangeError(`"${name}" must be a number from ${min} to ${max}, not ${value}.`);
}

/** Checks a tone. */
export function readTone(tone: Tone): Note {
  if (!WAVES.includes(tone.wave)) {
    throw new RangeError(`"${tone.wave}" is not a wave; use ${WAVES.join(', ')}.`);
  }
  return {
    wave: tone.wave,
    fromHertz: toHertz(tone.pitch),
    toHertz: toHertz(tone.slideTo ?? tone.pitch),
    seconds: inRange('seconds', tone.seconds, 0, MAX_SECONDS),
    volume: inRange('volume', tone.volume ?? 0.5, 0, 1),
    delaySeconds: inRange('delaySeconds', tone.delaySeconds ?? 0, 0, MAX_SECONDS),
  };
}

/** Checks a clip. */
export function readClip({ sample, rate = 1, volume = 0.5, delaySeconds = 0 }: Clip): Take {
  const { buffer, url } = sample;
  if (!buffer) throw new Error(`${url} has not loaded. Is it among the game's assets?`);
  return {
    buffer,
    rate: inRange('rate', rate, 0.1, 10),
    volume: inRange('volume', volume, 0, 1),
    delaySeconds: inRange('delaySeconds', delaySeconds, 0, MAX_SECONDS),
  };
}

/** Checks a tune. */
export function readTune({ stepsPerMinute, voices }: Tune): Sequence {
  const stepSeconds = 60 / inRange('stepsPerMinute', stepsPerMinute, 1, MAX_STEPS_PER_MINUTE);
  return { stepSeconds, parts: voices.map((voice) => readVoice(voice, stepSeconds)) };
}

function readVoice({ wave, volume, notes }: Voice, stepSeconds: number): (Note | undefined)[] {
  const words = notes.match(/[^\s|]+/g) ?? [];
  return words.map((pitch, step) => {
    if (pitch === '.' || pitch === '-') return undefined;
    let steps = 1;
    while (words[(step + steps) % words.length] === '-') steps++;
    return readTone({ wave, volume, pitch, seconds: steps * stepSeconds });
  });
}
