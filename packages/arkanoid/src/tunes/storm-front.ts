import { arrange, type Section } from './arrange.js';

const THEME: Section = {
  chords: 'Am Am Bb Am Am Am Gm Bb',
  melody: `
    A4 . A4 Bb4 A4 . E5 . | C5 Bb4 A4 . E4 - . . | Bb4 . Bb4 C5 D5 . F5 . | E5 - C5 Bb4 A4 - . . |
    A4 . A4 Bb4 C5 . E5 . | A5 - E5 F5 E5 - C5 . | D5 . Bb4 . G4 A4 Bb4 . | F5 - D5 - Bb4 - . .`,
};

const ANSWER: Section = {
  chords: 'Dm Am Bb Am Dm F Bb Am',
  melody: `
    D5 - - F5 A5 - F5 - | E5 - - C5 A4 - C5 - | D5 - F5 - Bb5 - F5 - | A5 - - - E5 - . . |
    F5 E5 D5 . A4 . D5 . | C5 D5 C5 . A4 . F5 . | F5 - D5 C5 Bb4 - D5 Bb4 | A4 - - - . . . .`,
};

const LULL: Section = {
  chords: 'Am Am Bb Bb Gm Gm Bb Am',
  melody: `
    E4 - - - - - - F4 | E4 - - - . . . . | F4 - - - - - G4 - | F4 - - - . . . . |
    G4 - - - Bb4 - - - | D5 - - - Bb4 - G4 - | F4 - Bb4 - D5 - C5 Bb4 | A4 - - - E4 - . .`,
};

const CLIMB: Section = {
  chords: 'Am Bb C Dm Am Bb Gm Bb',
  melody: `
    A4 C5 E5 A4 C5 E5 A4 C5 | Bb4 D5 F5 Bb4 D5 F5 Bb4 D5 | C5 E5 G5 C5 E5 G5 C5 E5 | D5 F5 A5 D5 F5 A5 F5 D5 |
    E5 . E5 . A5 . E5 . | F5 . F5 . Bb5 . F5 . | G5 F5 D5 . Bb4 . G4 . | Bb4 - - - F4 - Bb4 -`,
};

/** A pounding tune in A Phrygian, which leans on the half step above its key note. */
export const STORM_FRONT = arrange({
  stepsPerMinute: 348,
  sections: [THEME, ANSWER, LULL, THEME, CLIMB, ANSWER],
  lead: { wave: 'sawtooth', volume: 0.35 },
  figures: [
    { wave: 'square', volume: 0.33, notes: '1 1 3 1 1 3 1 2' },
    { wave: 'triangle', volume: 0.18, notes: '4 - - - 5 - - -' },
  ],
  drums: { wave: 'noise', volume: 0.18, notes: 'C3 C8 C6 C8 C3 C3 C6 C8' },
});
