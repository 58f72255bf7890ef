import { IDLE, standardOptions, type Rules } from '@lilypad-arcade/engine';
import { expect, test } from 'vitest';
import { openingRun } from './demo-run.js';

/** A game that takes a life at this tick. */
const hurtingAt = (hurt: number): Rules<{ lives: number }> => ({
  id: 'trap',
  version: 1,
  actions: [],
  options: standardOptions({ levels: 1, lives: 3 }),
  create: () => ({ lives: 3 }),
  step(state, _command, { tick }) {
    if (tick + 1 === hurt) state.lives--;
  },
  status: ({ lives }) => ({ score: 0, level: 1, lives, outcome: 'playing' }),
});
const SETUP = { seed: 1, options: {} };

test('a bot gets a head start of two seconds', () => {
  expect(openingRun(hurtingAt(50), SETUP, () => IDLE).tick).toBe(120);
});

test.each([
  [1, 0],
  [50, 25],
  [Infinity, 120],
])('with no bot, a game that hurts at tick %d is shown unhurt, at tick %d', (hurt, tick) => {
  expect(openingRun(hurtingAt(hurt), SETUP)).toMatchObject({ tick, status: { lives: 3 } });
});
