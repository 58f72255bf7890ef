import type { Effect } from '@lilypad-arcade/sound';
import { phrase } from './phrase.js';
import type { Cue } from './rules/state.js';
import { FANFARE } from './tunes/fanfare.js';

/** Bricks climb this scale through a streak. It is pentatonic, so any two notes agree. */
const STREAK_NOTES = ['C5', 'D5', 'E5', 'G5', 'A5', 'C6', 'D6', 'E6', 'G6', 'A6', 'C7'];

/** A brick breaks, on each note of that scale. */
export const BREAKS = STREAK_NOTES.map((pitch): Effect => [
  { wave: 'triangle', pitch, seconds: 0.2, volume: 0.5 },
  { wave: 'square', pitch, seconds: 0.05, volume: 0.12 },
  { wave: 'noise', pitch: 4200, slideTo: 1800, seconds: 0.08, volume: 0.25 },
]);

/** The effect of each cue that has only one. */
export const EFFECTS: Record<
  Exclude<Cue['type'], 'break' | 'capsule' | 'boss-hit' | 'bonus'>,
  Effect
> = {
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
  catch: [{ wave: 'sine', pitch: 'G4', slideTo: 'G3', seconds: 0.12, volume: 0.6 }],
  laser: [{ wave: 'sawtooth', pitch: 'A6', slideTo: 'A4', seconds: 0.1, volume: 0.14 }],
  gate: [{ wave: 'noise', pitch: 300, slideTo: 1100, seconds: 0.3, volume: 0.2 }],
  pop: [
    { wave: 'sine', pitch: 'E4', slideTo: 'E6', seconds: 0.08 },
    { wave: 'noise', pitch: 2400, seconds: 0.07, volume: 0.25 },
  ],
  swarm: phrase('sine', 0.05, 'E6 G6 E6 A6 G6 C7'),
  zap: [{ wave: 'triangle', pitch: 'G5', slideTo: 'G7', seconds: 0.12, volume: 0.3 }],
  escape: [
    { wave: 'noise', pitch: 400, slideTo: 6000, seconds: 0.7, volume: 0.35 },
    ...phrase('square', 0.07, 'C4 G4 C5 E5 G5 C6 E6'),
  ],
  wear: [{ wave: 'noise', pitch: 5200, slideTo: 2600, seconds: 0.09, volume: 0.2 }],
  struck: [{ wave: 'square', pitch: 'A#3', slideTo: 'E2', seconds: 0.2, volume: 0.35 }],
  'boss-warn': [
    { wave: 'sawtooth', pitch: 'D3', slideTo: 'D4', seconds: 0.7, volume: 0.22 },
    { wave: 'sawtooth', pitch: 'G#3', slideTo: 'G#4', seconds: 0.7, volume: 0.16 },
  ],
  'boss-spit': [
    { wave: 'noise', pitch: 3000, slideTo: 500, seconds: 0.2, volume: 0.45 },
    { wave: 'square', pitch: 'D5', slideTo: 'D3', seconds: 0.15, volume: 0.18 },
  ],
  blast: [
    { wave: 'noise', pitch: 1100, slideTo: 90, seconds: 0.4, volume: 0.45 },
    { wave: 'sine', pitch: 110, slideTo: 40, seconds: 0.3, volume: 0.5 },
  ],
  grow: [{ wave: 'sine', pitch: 'G3', slideTo: 'D5', seconds: 0.18, volume: 0.35 }],
  heal: [{ wave: 'sine', pitch: 'A5', slideTo: 'E6', seconds: 0.16, volume: 0.14 }],
  dud: [{ wave: 'triangle', pitch: 'D3', slideTo: 'A2', seconds: 0.09, volume: 0.5 }],
  floor: [{ wave: 'triangle', pitch: 'C3', slideTo: 'G4', seconds: 0.13, volume: 0.5 }],
  expire: [{ wave: 'sine', pitch: 'E5', slideTo: 'A4', seconds: 0.2, volume: 0.25 }],
  // A long cry, a burst as he turns to feathers, and then the fanfare.
  victory: [
    { wave: 'sawtooth', pitch: 'A5', slideTo: 'A2', seconds: 1.5, volume: 0.3 },
    { wave: 'noise', pitch: 200, slideTo: 3000, seconds: 1.5, volume: 0.35 },
    { wave: 'noise', pitch: 1600, slideTo: 60, seconds: 1.2, volume: 0.7, delaySeconds: 1.5 },
    ...FANFARE.flatMap(({ wave, notes }) => phrase(wave, 0.16, notes, 2.2)),
  ],
};
