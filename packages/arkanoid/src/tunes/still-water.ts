import { arrange, type Section } from './arrange.js';

const OPENING: Section = {
  chords: 'C G Am F C G F C',
  melody: `
    G4 - - E4 G4 - C5 - | D5 - B4 - G4 - . . | A4 - - C5 E5 - C5 - | A4 - - - . . G4 F4 |
    E4 - G4 - C5 - E5 - | D5 - - B4 G4 - . . | A4 - C5 - A4 - G4 F4 | E4 - - - . . . .`,
};

const THEME: Section = {
  chords: 'Am F C G Am F C G',
  melody: `
    E4 - - G4 A4 - . . | C5 - A4 - G4 - . . | E4 - - D4 C4 - E4 - | D4 - - - . . . . |
    E4 - - G4 A4 - . . | C5 - D5 - A4 - . . | G4 - E4 - C4 - E4 G4 | D4 - - - . . . .`,
};

const ANSWER: Section = {
  chords: 'Am F C G Am F C G',
  melody: `
    . . A4 . C5 . E5 - | D5 - C5 - A4 - . . | . . G4 . C5 . E4 - | G4 - - - D4 - . . |
    C4 - E4 - A4 - G4 - | A4 - - C4 D4 - . . | E4 - G4 - E4 - C4 - | D4 - - - . . . .`,
};

const CLOSE: Section = {
  chords: 'F C Dm Am F C G G',
  melody: `
    A4 - - - C5 - F5 - | E5 - - D5 C5 - G4 - | F4 - A4 - D5 - - C5 | C5 - - - A4 - . . |
    A4 - C5 - F5 - E5 D5 | E5 - C5 - G4 - E4 - | D4 - G4 - B4 - D5 - | G4 - - - . . . .`,
};

/** A slow, soft air in C major. */
export const STILL_WATER = arrange({
  stepsPerMinute: 208,
  sections: [OPENING, THEME, ANSWER, CLOSE],
  lead: { wave: 'sine', volume: 0.28 },
  figures: [{ wave: 'triangle', volume: 0.28, notes: '1 - . 2 . 3 2 .' }],
  drums: { wave: 'noise', volume: 0.05, notes: '. . C8 . . . C8 C8' },
});
