import { expect, test } from 'vitest';
import { parseRoute } from './routes.js';

test.each([
  ['', 'menu'],
  ['#', 'menu'],
  ['#/', 'menu'],
  ['#/scores', 'scores'],
  ['#/Scores/', 'scores'],
  ['#/play/arkanoid', 'play'],
  ['#/play/', 'unknown'],
  ['#/play/arkanoid/more', 'unknown'],
  ['#/%E0%A4%A', 'unknown'],
  ['#/constructor', 'unknown'],
])('"%s" is the %s page', (hash, page) => {
  expect(parseRoute(hash).page).toBe(page);
});

test('a game link keeps its query, in its own case', () => {
  const route = parseRoute('#/play/Frogger-Classic?startScore=5');
  expect(route.page === 'play' && [route.entry.id, route.query.get('startScore')]).toEqual([
    'frogger-classic',
    '5',
  ]);
});
