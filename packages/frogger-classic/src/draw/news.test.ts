import { expect, test } from 'vitest';
import { planLevel } from '../rules/levels.js';
import { newsLine } from './news.js';

test('each level with a layout of its own has news of its own, and the rest are only faster', () => {
  const levels = Array.from({ length: 20 }, (_, index) => index + 1);
  const layoutOf = (level: number) =>
    planLevel(level)
      .map(({ strip }) => strip)
      .join();
  const layouts = new Set(levels.map(layoutOf)).size;
  expect(new Set(levels.map((level) => newsLine(level, 1))).size).toBe(layouts + 1);
  expect(newsLine(layouts + 1, 2)).toBe('Level 2: Faster still');
});
