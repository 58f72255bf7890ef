import { expect, test } from 'vitest';
import { wrap } from './wrap.js';

const wrapAt = (length: number, text: string) => wrap(text, (line) => line.length <= length);

test.each([
  ['A round’s end pays 10,000, or 30% less.', ['A round’s', 'end pays', '10,000, or', '30% less.']],
  ['Une balle ! Ou deux ?', ['Une', 'balle ! Ou', 'deux ?']],
  ['Sube ya ¡y dispara!', ['Sube ya ¡y', 'dispara!']],
  ['Ein Explosionsgeschoss mehr', ['Ein', 'Explosionsgeschoss', 'mehr']],
  ['Ein Extra-Leben', ['Ein Extra-', 'Leben']],
  ['Feuer\u00adwerks\u00adkör\u00adper', ['Feuer-', 'werkskör-', 'per']],
])('"%s" breaks between words, which keep their punctuation', (text, lines) => {
  expect(wrapAt(10, text)).toEqual(lines);
});

test.each([5, 6, 7, 8, 9])(
  'Japanese breaks into lines of %i, and none begins with a stop',
  (length) => {
    const text = 'ボールがブロックに当たると、パドルから弾が出ます。';
    const lines = wrapAt(length, text);
    expect(lines.join('')).toBe(text);
    expect(lines.filter((line) => line.length > length || /^[、。ー]/.test(line))).toEqual([]);
  },
);
