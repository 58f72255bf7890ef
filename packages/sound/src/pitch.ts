const SEMITONES_ABOVE_C = 'C.D.EF.G.A.B';
const A4_HERTZ = 440;
const A4_SEMITONES = 57;

/** The frequency of a pitch. Throws a `RangeError` that names a bad one. */
export function toHertz(pitch: number | string): number {
  if (typeof pitch === 'number') {
    if (pitch > 0 && pitch < Infinity) return pitch;
    throw new RangeError(`A pitch must be above 0 hertz, not ${pitch}.`);
  }
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(pitch) ?? [];
  if (!letter) throw new RangeError(`"${pitch}" is not a note; write one like C4, F#5 or Bb3.`);
  let semitones = Number(octave) * 12 + SEMITONES_ABOVE_C.indexOf(letter);
  if (accidental) semitones += accidental === '#' ? 1 : -1;
  return A4_HERTZ * 2 ** ((semitones - A4_SEMITONES) / 12);
}
