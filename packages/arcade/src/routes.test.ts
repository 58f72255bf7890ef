import { expect, test } from 'vitest';
import { passedOn, wrapped } from '../../../testing/passed-on.fixture.js';
import { readRoute } from './routes.fixture.js';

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
  expect(readRoute(hash).page).toBe(page);
});

test('a game link keeps its query, in its own case', () => {
  const route = readRoute('#/play/Frogger-Classic?startScore=5');
  expect(route.page === 'play' && [route.entry.id, route.query.get('startScore')]).toEqual([
    'frogger-classic',
    '5',
  ]);
});

test.each([
  ['#/', 'menu'],
  ['#/scores', 'scores'],
  ['#/play/frogger-classic', 'play', {}],
  ['#/play/frogger-classic?mode=arcade&seed=12', 'play', { mode: 'arcade', seed: '12' }],
  ['#/play/arkanoid?score=5&paddleX=400', 'play', { score: '5', paddleX: '400' }],
])('%s survives being passed on', (hash, page, query?: object) => {
  const link = `http://127.0.0.1/${hash}`;
  for (const arrived of [...passedOn(link), ...wrapped(link)]) {
    const route = readRoute(new URL(arrived).hash);
    expect(route.page, arrived).toBe(page);
    if (route.page !== 'play') continue;
    // A parameter of somebody else's may stay, as nothing reads it.
    route.query.delete('ref');
    expect(Object.fromEntries(route.query), arrived).toEqual(query);
  }
});

test('a route that was cut off is not guessed', () => {
  expect(readRoute('#/play/frogger-.').page).toBe('unknown');
});
