import { arrange, type Section } from './arrange.js';

const THEME: Section = {
  chords: 'Em Em C D Em Em Am Bm',
  melody: `
    E4 - . G4 - . B4 - | E5 - . D5 B4 - G4 A4 | G4 - . E4 - . C5 - | A4 - . F#4 D4 - . . |
    E4 - . G4 - . B4 - | G5 - . F#5 E5 - B4 - | C5 - . A4 - . E5 - | B4 - - F#4 - - . .`,
};

const ANSWER: Section = {
  chords: 'C D Em Em C D Bm Em',
  melody: `
    E5 - - C5 - - G4 - | F#5 - - D5 - - A4 - | G5 - F#5 E5 B4 - E5 - | G4 - - B4 - - . . |
    C5 - E5 G5 - . E5 - | D5 - F#5 A5 - . F#5 - | F#5 - . D5 - . B4 D5 | E5 - - - . . . .`,
};

const CHASE: Section = {
  chords: 'Am Em Am Bm C G Am Bm',
  melody: `
    A4 . A4 C5 . A4 E5 . | G4 . G4 B4 . G4 E5 . | A4 . A4 C5 . E5 A5 . | F#5 - - D5 - - B4 - |
    C5 . C5 E5 . C5 G5 . | B4 . B4 D5 . B4 G5 . | E5 - D5 C5 - B4 A4 - | B4 - - - F#4 - . .`,
};

const DESCENT: Section = {
  chords: 'Em D C Bm Em D C D',
  melody: `
    B4 - - - - - G4 - | A4 - - - - - F#4 - | G4 - - - E4 - G4 - | F#4 - - - - - . . |
    E5 - - - - - B4 - | D5 - - - - - A4 - | C5 - - E5 - - G5 - | F#5 - E5 D5 A4 - F#4 -`,
};

/** A restless tune in E minor, whose bars fall in three, three and two. */
export const UNDERTOW = arrange({
  stepsPerMinute: 300,
  sections: [THEME, ANSWER, THEME, CHASE, DESCENT],
  lead: { wave: 'square', volume: 0.26 },
  figures: [
    { wave: 'triangle', volume: 0.4, notes: '1 - . 1 - . 2 .' },
    { wave: 'sine', volume: 0.13, notes: '. 3 4 . 3 4 . 3' },
  ],
  drums: { wave: 'noise', volume: 0.11, notes: 'C3 . C8 C3 . C8 C7 C8' },
});
