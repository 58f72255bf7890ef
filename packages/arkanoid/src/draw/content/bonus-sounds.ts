import type { Effect } from '@lilypad-arcade/sound';
import { phrase } from '../../phrase.js';
import type { BonusKind } from '../../rules/state.js';

/** The sound of collecting each bonus. Good ones ring, and bad ones fall over a growl. */
export const BONUS_SOUNDS: Record<BonusKind, Effect> = {
  0: coins('G5 C6'),
  1: coins('A5 D6'),
  2: coins('C6 E6'),
  3: coins('C6 E6 G6'),
  4: coins('C6 E6 G6 A6'),
  5: coins('C6 E6 G6 A6 C7'),
  E: phrase('square', 0.05, 'C4 G4 D5 G5'),
  P: phrase('triangle', 0.06, 'G4 C5 E5 A5'),
  B: phrase('triangle', 0.04, 'C5 C6 G5 G6'),
  S: phrase('triangle', 0.12, 'A5 E5 C5 A4'),
  C: phrase('triangle', 0.06, 'D5 A5 E5 A5'),
  M: [
    { wave: 'sawtooth', pitch: 'C4', slideTo: 'C6', seconds: 0.3, volume: 0.16 },
    ...phrase('triangle', 0.05, 'G5 C6', 0.15),
  ],
  X: [
    { wave: 'noise', pitch: 500, slideTo: 5000, seconds: 0.25, volume: 0.3 },
    ...phrase('square', 0.06, 'C4 E4 C5'),
  ],
  L: phrase('square', 0.04, 'G4 D5 G4 D5 G5'),
  W: phrase('triangle', 0.07, 'C3 G3 C4 G4'),
  G: coins('E6 C6 G6 D6 A6 E6'),
  A: [{ wave: 'sine', pitch: 'G4', slideTo: 'G6', seconds: 0.35, volume: 0.4 }],
  T: phrase('triangle', 0.07, 'C6 . G5 . C6'),
  J: phrase('square', 0.05, 'E5 C5 G5 E5 C6'),
  N: growl('G4 C#4 G3'),
  Q: growl('D#6 C6 A5 F#5 D#5', 0.035),
  F: growl('B6 F6 B5', 0.05),
  D: growl('D#4 D4 G#3', 0.12),
  R: growl('F5 B4 D#5 G#4 C#4', 0.05),
  H: growl('A#5 E5 A#4', 0.1),
  U: growl('F4 E4 D#4 D4'),
  Z: growl('C#5 G4 C#4 G3'),
  O: growl('F#4 . C4'),
  Y: phrase('sine', 0.03, 'C6 F#5 D6 G#5'),
};

function coins(notes: string): Effect {
  return phrase('sine', 0.045, notes);
}

function growl(notes: string, stepSeconds = 0.07): Effect {
  return [
    { wave: 'sawtooth', pitch: 'F#2', slideTo: 'C2', seconds: 0.35, volume: 0.22 },
    ...phrase('square', stepSeconds, notes),
  ];
}
