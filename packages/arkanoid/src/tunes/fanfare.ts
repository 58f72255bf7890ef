import type { Voice } from '@lilypad-arcade/sound';

/** The parts of the ending's fanfare, which plays once. */
export const FANFARE: readonly Voice[] = [
  { wave: 'square', notes: 'G4 C5 E5 G5 . E5 A5 . F5 A5 C6 . B5 G5 A5 B5 D6 . C6' },
  { wave: 'triangle', notes: 'E4 G4 C5 E5 . C5 F5 . C5 F5 A5 . G5 D5 F5 G5 B5 . E5' },
  { wave: 'triangle', notes: 'C3 . . C3 . . F3 . . F3 . . G3 . . G2 . . C3' },
];
