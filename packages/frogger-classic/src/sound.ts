import type { Soundtrack } from '@lilypad-arcade/cabinet';
import type { Effect, Wave } from '@lilypad-arcade/sound';
import type { Cue, Death, State } from './rules/index.js';

/** Notes one after another, the last of which rings on. */
function phrase(wave: Wave, notes: string, stepSeconds: number, volume: number): Effect {
  return notes.split(' ').map((pitch, index, all) => ({
    wave,
    pitch,
    volume,
    seconds: stepSeconds * (index === all.length - 1 ? 4 : 1.5),
    delaySeconds: index * stepSeconds,
  }));
}

const EFFECTS: Readonly<Record<Exclude<Cue['type'], 'death' | 'land'>, Effect>> = {
  hop: [{ wave: 'triangle', pitch: 260, slideTo: 680, seconds: 0.09, volume: 0.4 }],
  rev: [{ wave: 'sawtooth', pitch: 60, slideTo: 190, seconds: 0.8, volume: 0.07 }],
  hurry: phrase('square', 'B5 F5', 0.04, 0.18),
  home: phrase('triangle', 'G4 D5 B4 G5', 0.07, 0.5),
  cleared: [
    ...phrase('square', 'G4 B4 D5 E5 C5 E5 F#5 A5 G5', 0.12, 0.2),
    ...phrase('triangle', 'G3 C3 D3 G3', 0.32, 0.45),
  ],
  'extra-life': phrase('sine', 'D6 A5 D6 F#6 A6', 0.08, 0.4),
  won: phrase('triangle', 'C5 E5 D5 F#5 A5 G5', 0.11, 0.5),
  lost: phrase('triangle', 'D4 Bb3 C4 A3 G3', 0.17, 0.5),
};

const DEATHS: Readonly<Record<Death, Effect>> = {
  vehicle: [
    { wave: 'noise', pitch: 900, slideTo: 120, seconds: 0.2, volume: 0.7 },
    { wave: 'square', pitch: 'F4', seconds: 0.35, volume: 0.16, delaySeconds: 0.1 },
    { wave: 'square', pitch: 'A4', seconds: 0.35, volume: 0.16, delaySeconds: 0.1 },
  ],
  water: [
    { wave: 'noise', pitch: 2400, slideTo: 400, seconds: 0.45, volume: 0.6 },
    { wave: 'sine', pitch: 300, slideTo: 700, seconds: 0.08, delaySeconds: 0.3 },
    { wave: 'sine', pitch: 380, slideTo: 900, seconds: 0.08, delaySeconds: 0.48 },
  ],
  wall: [
    { wave: 'square', pitch: 150, slideTo: 50, seconds: 0.15, volume: 0.4 },
    ...phrase('sine', 'A6 E6 A6 E6', 0.1, 0.15),
  ],
  edge: [{ wave: 'sine', pitch: 1300, slideTo: 180, seconds: 0.8, volume: 0.35 }],
  grass: [
    { wave: 'noise', pitch: 5000, slideTo: 2500, seconds: 0.4, volume: 0.4 },
    { wave: 'triangle', pitch: 330, slideTo: 110, seconds: 0.4 },
  ],
  occupied: phrase('sawtooth', 'E3 E3 Bb2', 0.1, 0.25),
  time: phrase('square', 'E5 C5 E5 C5 E5 C4', 0.07, 0.2),
};

const PLOP: Effect = [{ wave: 'sine', pitch: 210, slideTo: 120, seconds: 0.07, volume: 0.35 }];

/** The sounds of Frogger Classic. */
export const soundtrack: Soundtrack<State, Cue> = {
  effect(cue) {
    if (cue.type === 'death') return DEATHS[cue.cause];
    if (cue.type === 'land') return cue.on === 'river' ? PLOP : undefined;
    return EFFECTS[cue.type];
  },
};
