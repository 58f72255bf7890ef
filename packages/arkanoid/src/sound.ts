import type { Soundtrack } from '@lilypad-arcade/cabinet';
import type { Effect, Wave } from '@lilypad-arcade/sound';
import type { Cue, State } from './rules/index.js';

/** Bricks climb this scale through a streak. It is pentatonic, so any two notes agree. */
const STREAK_NOTES = ['C5', 'D5', 'E5', 'G5', 'A5', 'C6', 'D6', 'E6', 'G6', 'A6', 'C7'];

const BREAKS = STREAK_NOTES.map((pitch): Effect => [
  { wave: 'triangle', pitch, seconds: 0.2, volume: 0.5 },
  { wave: 'square', pitch, seconds: 0.05, volume: 0.12 },
  { wave: 'noise', pitch: 4200, slideTo: 1800, seconds: 0.08, volume: 0.25 },
]);

const EFFECTS: Record<Exclude<Cue['type'], 'break'>, Effect> = {
  launch: [{ wave: 'triangle', pitch: 'C4', slideTo: 'C6', seconds: 0.14 }],
  paddle: [
    { wave: 'square', pitch: 'G3', slideTo: 'C4', seconds: 0.07, volume: 0.22 },
    { wave: 'sine', pitch: 'C3', seconds: 0.14, volume: 0.6 },
  ],
  wall: [{ wave: 'triangle', pitch: 'G4', seconds: 0.045, volume: 0.3 }],
  // Partials that are not in tune with each other ring like metal.
  crack: [
    { wave: 'sine', pitch: 1570, seconds: 0.16, volume: 0.3 },
    { wave: 'sine', pitch: 2390, seconds: 0.1, volume: 0.2 },
    { wave: 'noise', pitch: 6000, seconds: 0.05, volume: 0.3 },
  ],
  clang: [
    { wave: 'triangle', pitch: 660, seconds: 0.3, volume: 0.3 },
    { wave: 'sine', pitch: 1815, seconds: 0.22, volume: 0.2 },
  ],
  recall: [{ wave: 'sine', pitch: 'C7', slideTo: 'C4', seconds: 0.35, volume: 0.4 }],
  miss: [
    { wave: 'sawtooth', pitch: 'E4', slideTo: 'E2', seconds: 0.6, volume: 0.28 },
    { wave: 'noise', pitch: 1400, slideTo: 120, seconds: 0.7, volume: 0.55 },
  ],
  round: phrase('triangle', 0.11, 'G4 D5 C5 G5'),
  clear: [...phrase('square', 0.09, 'C5 E5 G5 A5 G5 C6'), ...phrase('triangle', 0.18, 'C3 F3 C4')],
  'extra-life': phrase('square', 0.06, 'A5 C6 E6 A6 E6 A6'),
};

/** The sound of Arkanoid. */
export const soundtrack: Soundtrack<State, Cue> = {
  effect: (cue) =>
    cue.type === 'break' ? BREAKS[Math.min(cue.streak, BREAKS.length) - 1] : EFFECTS[cue.type],
};

function phrase(wave: Wave, stepSeconds: number, notes: string): Effect {
  return notes.split(' ').map((pitch, step, all) => ({
    wave,
    pitch,
    seconds: stepSeconds * (step === all.length - 1 ? 5 : 1.6),
    volume: wave === 'square' ? 0.2 : 0.45,
    delaySeconds: step * stepSeconds,
  }));
}
