/** The height of a capital, in the units of the paths below. */
export const CAPITAL_HEIGHT = 12;
/** The width of the pen that draws them. */
export const PEN_WIDTH = 2.6;
const LETTER_GAP = 4.6;

const RING = 'm3 0h2q3 0 3 3v6q0 3-3 3h-2q-3 0-3-3v-6q0-3 3-3';
const BOWL = 'm0 12v-12h5q3 0 3 3v1q0 3-3 3h-5';

/** The arcade's own capitals: a width, and pen strokes relative to the letter's top left. */
const GLYPHS: Readonly<Record<string, readonly [width: number, strokes: string]>> = {
  A: [8, 'm0 12v-8q0-4 4-4t4 4v8m0-4.5h-8'],
  B: [8, 'm0 5.8h4.5q3 0 3-2.9t-3-2.9h-4.5v12h5q3 0 3-3.1t-3.5-3.1'],
  C: [7.5, 'm7.5 0h-4q-3.5 0-3.5 3.5v5q0 3.5 3.5 3.5h4'],
  D: [8, 'm0 0h4q4 0 4 4v4q0 4-4 4h-4z'],
  E: [7, 'm7 0h-7v12h7m-7-6h5.5'],
  F: [7, 'm7 0h-7v12m0-5.5h5.5'],
  G: [8, 'm7 0h-3.5q-3.5 0-3.5 3.5v5q0 3.5 3.5 3.5h4.5v-5.5h-3'],
  H: [8, 'm0 0v12m8-12v12m0-6h-8'],
  I: [0, 'm0 0v12'],
  J: [6.5, 'm6.5 0v9q0 3-3.25 3t-3.25-3'],
  K: [7.5, 'm0 0v12m7.5-12l-5 6l5 6m-5-6h-2.5'],
  L: [6.5, 'm0 0v12h6.5'],
  M: [10, 'm0 12v-12l5 7l5-7v12'],
  N: [8, 'm0 12v-12l8 12v-12'],
  O: [8, RING],
  P: [8, BOWL],
  Q: [8, `${RING}m2 9l3.5 4`],
  R: [8, `${BOWL}m4 0l4 5`],
  S: [7.5, 'm6.8 0h-3.8q-3 0-3 3t3 3h1.5q3 0 3 3t-3 3h-4.2'],
  T: [8, 'm0 0h8m-4 0v12'],
  U: [8, 'm0 0v8q0 4 4 4t4-4v-8'],
  V: [9, 'm0 0l4.5 12l4.5-12'],
  W: [12, 'm0 0l2.5 12l3.5-8l3.5 8l2.5-12'],
  X: [8, 'm0 0l8 12m0-12l-8 12'],
  Y: [8, 'm0 0v3q0 4 4 4t4-4v-3m-4 7v5'],
  Z: [8, 'm0 0h8l-8 12h8'],
  0: [7, 'm3.5 0q3.5 0 3.5 3.5v5q0 3.5-3.5 3.5t-3.5-3.5v-5q0-3.5 3.5-3.5'],
  1: [3.5, 'm0 2.2l3.5-2.2v12'],
  2: [7, 'm.5 0h3.5q3 0 3 3t-3 3.2q-4 .3-4 3.3v2.5h7'],
  3: [7, 'm0 0h4q3 0 3 3t-3 3h-2h2q3 0 3 3t-3 3h-4'],
  4: [7.5, 'm1 0l-1 8h7.5m-1-5v9'],
  5: [7, 'm6.5 0h-6.5v5.5h4q3 0 3 3.25t-3 3.25h-4'],
  6: [7, 'm6 0h-2q-4 0-4 4v5q0 3 3.5 3t3.5-3.4t-3.5-3.4h-3.5'],
  7: [7, 'm0 0h7l-4.5 12'],
  8: [
    7,
    'm3.5 5.8q-3.2 0-3.2-2.9t3.2-2.9t3.2 2.9t-3.2 2.9q3.5 0 3.5 3.1t-3.5 3.1t-3.5-3.1t3.5-3.1',
  ],
  9: [7, 'm1 12h2q4 0 4-4v-5q0-3-3.5-3t-3.5 3.4t3.5 3.4h3.5'],
  '+': [7, 'm0 6h7m-3.5-3.5v7'],
  '-': [4, 'm0 6.5h4'],
  '×': [6, 'm0 4l6 6m0-6l-6 6'],
  '/': [5, 'm5 0l-5 12'],
  '!': [0, 'm0 0v7.5m0 4.4v.1'],
  '?': [6.5, 'm0 0h3.5q3 0 3 3t-3.5 3.5v1m0 4.4v.1'],
  '.': [0, 'm0 11.9v.1'],
  ',': [0.5, 'm.5 11.5l-.8 2.5'],
  ':': [0, 'm0 4v.1m0 6.4v.1'],
  "'": [0, 'm0 0v3'],
  ' ': [2, ''],
  Œ: [12, 'm12 0h-9q-3 0-3 3v6q0 3 3 3h9m-5.5-12v12m0-6h4.5'],
  '¡': [0, 'm0 0v.1m0 4.4v7.5'],
  '¿': [6.5, 'm6.5 12h-3.5q-3 0-3-3t3.5-3.5v-1m0-4.4v.1'],
  '’': [0, 'm0 0v3'],
};

/** Combining accents, as strokes relative to the middle of the letter's top. */
const ACCENTS: Readonly<Record<string, string>> = {
  '\u0300': 'm-1.5-5l2.5 1.5',
  '\u0301': 'm1.5-5l-2.5 1.5',
  '\u0302': 'm-2.2-3.4l2.2-1.8l2.2 1.8',
  '\u0303': 'm-3-3.6q1.5-1.8 3-.5t3-.5',
  '\u0308': 'm-2-3.8v.1m4-.1v.1',
  '\u0327': 'm.5 12q1.5 3-1.5 3.5',
};

/** SVG path data for a line of text, or nothing if the alphabet lacks one of its characters. */
export function traceText(text: string): { path: string; width: number } | undefined {
  let path = '';
  let x = 0;
  let middle = 0;
  // This parts a letter from its accent, and makes `…` three dots and any space a plain one.
  // Soft hyphens and marks of direction have no shape.
  for (const character of text
    .toUpperCase()
    .normalize('NFKD')
    .replace(/\p{Cf}/gu, '')) {
    const glyph = GLYPHS[character];
    const accent = ACCENTS[character];
    if (glyph) {
      path += `M${x} 0${glyph[1]}`;
      middle = x + glyph[0] / 2;
      x += glyph[0] + LETTER_GAP;
    } else if (accent) path += `M${middle} 0${accent}`;
    else return undefined;
  }
  return { path, width: Math.max(0, x - LETTER_GAP) };
}
