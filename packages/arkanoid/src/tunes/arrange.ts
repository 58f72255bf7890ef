import type { Tune, Voice } from '@lilypad-arcade/sound';

/** Some bars of melody, with the name of a chord for each. */
export interface Section {
  chords: string;
  melody: string;
}

interface Arrangement {
  stepsPerMinute: number;
  sections: readonly Section[];
  lead: Omit<Voice, 'notes'>;
  /** Each is one bar, played on every chord. Its digits count up through the chord's notes. */
  figures: readonly Voice[];
  drums: Voice;
}

/** From the bass up: root, fifth, octave, and the third and fifth above that. */
const CHORDS: Readonly<Record<string, string>> = {
  C: 'C3 G3 C4 E4 G4',
  D: 'D3 A3 D4 F#4 A4',
  Dm: 'D3 A3 D4 F4 A4',
  Eb: 'Eb3 Bb3 Eb4 G4 Bb4',
  Em: 'E2 B2 E3 G3 B3',
  F: 'F2 C3 F3 A3 C4',
  G: 'G2 D3 G3 B3 D4',
  Gm: 'G2 D3 G3 Bb3 D4',
  A: 'A2 E3 A3 C#4 E4',
  Am: 'A2 E3 A3 C4 E4',
  Bb: 'Bb2 F3 Bb3 D4 F4',
  Bm: 'B2 F#3 B3 D4 F#4',
};

/** Writes out a melody's accompaniment from its chords. */
export function arrange({ stepsPerMinute, sections, lead, figures, drums }: Arrangement): Tune {
  const chords = sections.flatMap((section) => section.chords.split(' '));
  return {
    stepsPerMinute,
    voices: [
      { ...lead, notes: sections.map(({ melody }) => melody).join(' | ') },
      ...figures.map((figure) => ({
        ...figure,
        notes: chords.map((chord) => playOn(chord, figure.notes)).join(' | '),
      })),
      drums,
    ],
  };
}

function playOn(chord: string, figure: string): string {
  return figure.replaceAll(/\d/g, (digit) => {
    const note = CHORDS[chord]?.split(' ')[Number(digit) - 1];
    if (!note) throw new RangeError(`The chord "${chord}" has no note ${digit}.`);
    return note;
  });
}
