import { expect, test } from 'vitest';
import { fitText } from './user-text.js';

/** Every letter is as wide as the font is high, and an accent has no width. */
const context = {
  font: '',
  measureText: (text: string) => ({
    width: text.replace(/\p{M}/gu, '').match(/./gu)!.length * Number(/[\d.]+/.exec(context.font)),
  }),
} as CanvasRenderingContext2D;
const fit = (text: string) => fitText(context, text, { size: 20, minSize: 10, maxWidth: 101 });

test('text is made smaller to fit, and is cut short only at the smallest size', () => {
  expect(fit('Pond')).toEqual({ text: 'Pond', size: 20, width: 80 });
  expect(fit('Lily pad')).toEqual({ text: 'Lily pad', size: 12.5, width: 100 });
  expect(fit('池'.repeat(40))).toEqual({ text: `${'池'.repeat(9)}…`, size: 10, width: 100 });
});

test.each(['🐸', 'e\u0301'])('a cut never splits %s', (letter) => {
  expect(fit(letter.repeat(20)).text).toBe(`${letter.repeat(9)}…`);
});
