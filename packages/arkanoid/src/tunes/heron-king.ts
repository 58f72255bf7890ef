import { arrange, type Section } from './arrange.js';

const THEME: Section = {
  chords: 'Dm Dm Gm A Dm Dm Gm A',
  melody: `
    D4 - - - A4 - G#4 A4 | F4 - E4 - D4 - . . | Bb4 - - - F4 - G4 Bb4 | A4 - - - C#4 - E4 - |
    D5 - - - A4 - G#4 A4 | F5 - E5 - D5 - A4 - | Bb4 - D5 - G4 - Bb4 - | A4 G#4 A4 - C#5 - . .`,
};

const SWOOP: Section = {
  chords: 'Bb Gm Dm A Bb Gm A A',
  melody: `
    F5 - - D5 Bb4 - D5 F5 | G5 - - D5 Bb4 - G4 - | A4 - D5 - F5 - E5 D5 | E5 - - - C#5 - A4 - |
    D5 - F5 - Bb5 - F5 - | G5 - D5 - Bb4 - D5 G5 | A5 G#5 A5 . E5 . C#5 . | A4 G#4 A4 . E4 - . .`,
};

const STRIKE: Section = {
  chords: 'Dm Eb Dm Eb Gm Eb A A',
  melody: `
    D5 . D5 . A4 . D5 . | Eb5 - - - Bb4 - G4 - | F5 . F5 . D5 . F5 . | G5 - - - Eb5 - Bb4 - |
    G4 Bb4 D5 G5 D5 Bb4 G4 . | G4 Bb4 Eb5 G5 Eb5 Bb4 G4 . | A4 . C#5 . E5 . A5 . | A5 - - - . . . .`,
};

/** The boss stalks in D minor. */
export const HERON_KING = arrange({
  stepsPerMinute: 384,
  sections: [THEME, SWOOP, THEME, STRIKE, SWOOP, STRIKE],
  lead: { wave: 'square', volume: 0.33 },
  figures: [
    { wave: 'sawtooth', volume: 0.52, notes: '1 . 1 3 . 1 2 .' },
    { wave: 'triangle', volume: 0.19, notes: '. 4 . 4 . 4 . 5' },
  ],
  drums: { wave: 'noise', volume: 0.3, notes: 'C3 . C7 . C3 C3 C7 .' },
});
