import type { Tune, Voice } from '@lilypad-arcade/sound';

// Sixteen bars in G, eight steps to a bar: a hopping theme, and a smoother one for the river.
const MELODY = `
  G4 .  B4 D5 .  B4 E5 D5 | .  B4 G4 .  A4 B4 -  .  | C5 .  E5 G5 .  E5 A5 G5 | F#5 . D5 .  A4 -  -  .  |
  G4 .  B4 D5 .  B4 E5 D5 | .  B4 E5 .  G5 E5 -  .  | C5 E5 A5 .  F#5 D5 E5 F#5 | G5 . D5 .  G4 -  .  .  |
  E5 -  -  G5 E5 -  C5 -  | D5 -  -  G5 D5 -  B4 -  | C5 -  B4 A4 E5 -  C5 A4 | B4 -  D#5 - F#5 - -  .  |
  G5 -  -  E5 B4 -  E5 G5 | A5 -  G5 E5 C#5 - A4 .  | C5 D5 E5 G5 F#5 . A5 F#5 | G5 -  -  .  D5 C5 B4 A4`;

const BASS = `
  G2 . D3 . G2 . D3 .   | G2 . D3 . G2 A2 B2 . | C3 . G3 . C3 . G3 .   | D3 . A2 . D3 C3 A2 . |
  G2 . D3 . G2 . F#2 .  | E2 . B2 . E3 . B2 .  | A2 . E3 . D3 . A2 .   | G2 . D3 . G2 A2 B2 . |
  C3 - . G2 C3 - G3 .   | B2 - . G2 B2 - D3 .  | A2 - . E3 A2 - C3 .   | B2 - . F#3 B2 - D#3 . |
  E3 - . B2 E3 - G3 .   | A2 - . E3 A2 - C#3 . | C3 . G2 . D3 . A2 .   | G2 . D3 . G3 . D3 .`;

/** Two notes of the chord for each bar, played on the off-beats. */
const CHORDS =
  'B3 D4,B3 D4,C4 E4,A3 F#4,B3 D4,B3 G4,C4 A4,B3 D4,E4 G4,D4 G4,C4 E4,D#4 F#4,E4 G4,C#4 E4,C4 A4,B3 D4';
const OFF_BEATS = CHORDS.replaceAll(/(\S+?) ([^,]+),?/g, '. $1 . $2 . $1 . $2 | ');

const VOICES: readonly Voice[] = [
  { wave: 'square', volume: 0.15, notes: MELODY },
  { wave: 'triangle', volume: 0.45, notes: BASS },
  { wave: 'triangle', volume: 0.18, notes: OFF_BEATS },
  { wave: 'noise', volume: 0.1, notes: 'C3 . C7 . C3 C8 C7 . | C3 . C7 . C3 C8 C7 C8' },
];

/** The tune of a crossing. */
export const TUNE: Tune = { stepsPerMinute: 272, voices: VOICES };

/** The same for a frog's last seconds: faster, and over a ticking clock. */
export const HURRIED_TUNE: Tune = {
  stepsPerMinute: 400,
  voices: [...VOICES, { wave: 'sine', volume: 0.14, notes: 'G6 . D6 .' }],
};
