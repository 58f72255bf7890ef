import { expect, test } from 'vitest';
import { recordingFrame } from './canvas.fixture.js';
import { drawText, textSprite } from './index.js';

const style = { size: 12, colour: 'white' };

test('every documented character is drawn in strokes, in either case', () => {
  const { context, named } = recordingFrame();
  drawText(context, "abcdefghijklmnopqrstuvwxyz AZ 0123456789 +-×/!?.,:'", 0, 0, style);
  expect(named('stroke')).toHaveLength(1);
  expect(named('fillText')).toEqual([]);
});

test('text in another script is set whole in the system font', () => {
  const { context, named } = recordingFrame();
  drawText(context, 'Level 蛙', 0, 0, style);
  expect(named('fillText')[0]?.[0]).toBe('Level 蛙');
});

test('long text shrinks to its limit', () => {
  const { context, named } = recordingFrame();
  drawText(context, 'O', 0, 0, { ...style, maxWidth: 4 });
  expect(named('scale')).toEqual([[0.5, 0.5]]);
  expect(textSprite('A very long line', { ...style, maxWidth: 50 }).width).toBe(50 + style.size);
});

test.each(['I', '!'])('a sprite of %s, a single upright stroke, has the size asked for', (text) => {
  const { context, named } = recordingFrame();
  textSprite(text, { ...style, size: 36 }).paint(context);
  expect(named('scale')).toEqual([[3, 3]]);
});

test('the capitals cover Spanish, French and German', () => {
  const { context, named } = recordingFrame();
  drawText(context, '¿áéíóúüñ? ¡àâçèêëîïôœùûÿ\u202f! l’été… äöüß Chaos\u00admauer', 0, 0, style);
  expect(named('fillText')).toEqual([]);
});

test('text in the system font keeps its outline, and shrinks without being squeezed', () => {
  const { context, named } = recordingFrame();
  drawText(context, 'ゲーム', 0, 0, { ...style, outline: 'black', maxWidth: 24 });
  expect(named('scale')).toEqual([[0.5, 0.5]]);
  expect(named('strokeText')).toEqual(named('fillText'));
});
