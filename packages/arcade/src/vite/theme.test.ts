import { expect, test } from 'vitest';
import { contrast, parseRgb } from './colour.js';
import { paletteOf } from './theme.js';

test.each(['white', '#ffb02e', 'cyan'])('on cream, %s is darkened until it reads', (given) => {
  const background = parseRgb('#fff8ec')!;
  const { css } = paletteOf({ accent: parseRgb(given), background });
  const accent = parseRgb(/--site-accent:(#\w+)/.exec(css)![1])!;
  expect(contrast(accent, background)).toBeGreaterThanOrEqual(3);
  expect(contrast(accent, parseRgb('#0b0f1e')!)).toBeGreaterThanOrEqual(4.5);
});
