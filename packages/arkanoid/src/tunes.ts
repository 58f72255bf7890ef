import type { Tune, Voice } from '@lilypad-arcade/sound';

/** Slow, low and nearly pentatonic, so that the bricks can ring out above it. */
export const ROUND_TUNE: Tune = {
  stepsPerMinute: 208,
  voices: [
    {
      wave: 'sine',
      volume: 0.16,
      notes: `E4 - - G4 A4 - . . | C5 - A4 - G4 - . . | E4 - - D4 C4 - E4 - | D4 - - - . . . . |
              E4 - - G4 A4 - . . | C5 - D5 - A4 - . . | G4 - E4 - C4 - E4 G4 | D4 - - - . . . . |
              . . A4 . C5 . E5 - | D5 - C5 - A4 - . . | . . G4 . C5 . E4 - | G4 - - - D4 - . . |
              C4 - E4 - A4 - G4 - | A4 - - C4 D4 - . . | E4 - G4 - E4 - C4 - | D4 - - - . . . .`,
    },
    {
      wave: 'triangle',
      volume: 0.16,
      notes:
        'A2 - . E3 . A3 E3 . | F2 - . C3 . A3 C3 . | C3 - . G3 . E3 G3 . | G2 - . D3 . G3 D3 .',
    },
    { wave: 'noise', volume: 0.03, notes: '. . C8 . . . C8 C8' },
  ],
};

/** A stalking tune in D minor. */
export const BOSS_TUNE: Tune = {
  stepsPerMinute: 300,
  voices: [
    {
      wave: 'square',
      volume: 0.07,
      notes: `D4 - - - A4 - G#4 A4 | F4 - E4 - D4 - . . | Bb4 - - - F4 - G4 Bb4 | A4 - - - C#4 - E4 - |
              D5 - - - A4 - G#4 A4 | F5 - E5 - D5 - A4 - | Bb4 - D5 - G4 - Bb4 - | A4 G#4 A4 - C#5 - . .`,
    },
    {
      wave: 'sawtooth',
      volume: 0.11,
      notes: `D2 . D2 D3 . D2 Eb2 . | D2 . D2 D3 . D2 C2 . |
              G2 . G2 G3 . G2 Bb2 . | A2 . A2 A3 . A2 C#2 .`,
    },
    { wave: 'noise', volume: 0.1, notes: 'C3 . C7 . C3 C3 C7 .' },
  ],
};

/** The parts of the ending's fanfare, which plays once. */
export const FANFARE: readonly Voice[] = [
  { wave: 'square', notes: 'G4 C5 E5 G5 . E5 A5 . F5 A5 C6 . B5 G5 A5 B5 D6 . C6' },
  { wave: 'triangle', notes: 'E4 G4 C5 E5 . C5 F5 . C5 F5 A5 . G5 D5 F5 G5 B5 . E5' },
  { wave: 'triangle', notes: 'C3 . . C3 . . F3 . . F3 . . G3 . . G2 . . C3' },
];
