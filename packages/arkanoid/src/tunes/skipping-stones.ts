import { arrange, type Section } from './arrange.js';

const THEME: Section = {
  chords: 'F F Bb F Gm C F C',
  melody: `
    C5 . A4 F4 . A4 | C5 . F5 C5 - . | D5 . Bb4 F4 . Bb4 | A4 . C5 A4 - . |
    G4 A4 Bb4 D5 . Bb4 | G4 . C5 E5 . C5 | F5 . C5 A4 Bb4 C5 | G4 - - . . .`,
};

const ANSWER: Section = {
  chords: 'F Am Bb F Gm Bb C F',
  melody: `
    A4 Bb4 C5 F5 . C5 | E5 . C5 A4 - . | Bb4 C5 D5 F5 . D5 | C5 . A4 F4 - . |
    D5 . Bb4 G4 A4 Bb4 | D5 . F5 D5 . Bb4 | C5 . E5 G5 . E5 | F5 - - F4 . .`,
};

const SHADE: Section = {
  chords: 'Dm Am Bb F Dm Am Bb C',
  melody: `
    D5 - - F5 - D5 | E5 - - C5 - A4 | Bb4 - D5 F5 - D5 | C5 - - A4 - . |
    A4 - D5 F5 - A5 | A5 - E5 C5 - E5 | F5 - D5 Bb4 - D5 | E5 - - C5 . .`,
};

const BRIDGE: Section = {
  chords: 'Bb F Gm Dm Bb F C C',
  melody: `
    . . F4 Bb4 . D5 | . . F4 A4 . C5 | . . G4 Bb4 . D5 | F5 E5 D5 A4 - . |
    . . Bb4 D5 . F5 | . . A4 C5 . F5 | G5 F5 E5 C5 . G4 | E4 F4 G4 C5 . Bb4`,
};

/** A jig in F major, six steps to a bar. */
export const SKIPPING_STONES = arrange({
  stepsPerMinute: 264,
  sections: [THEME, ANSWER, SHADE, THEME, BRIDGE, ANSWER],
  lead: { wave: 'triangle', volume: 0.27 },
  figures: [
    { wave: 'sine', volume: 0.32, notes: '1 - . 2 - .' },
    { wave: 'square', volume: 0.1, notes: '. . 4 . . 3' },
  ],
  drums: { wave: 'noise', volume: 0.06, notes: 'C4 . C8 C7 . C8' },
});
