import { expect, test } from 'vitest';
import { createRun, MAX_SEED, OptionError } from './index.js';
import { tally } from './tally.fixture.js';

test('options left out or undefined take their defaults', () => {
  const run = createRun(tally, { options: { level: 5, mode: undefined } });
  expect(run.options).toEqual({ level: 5, startScore: 0, startLives: 3, mode: 'calm' });
  expect(run.seed).toBe(0);
});

const circular = { self: {} };
circular.self = circular;

test.each([
  [0, '0'],
  [6, '6'],
  [1.5, '1.5'],
  [NaN, 'NaN'],
  ['2', '"2"'],
  [null, 'null'],
  [2n, '2n'],
  [[2], 'a list'],
  [circular, 'an object'],
  ['x'.repeat(999), `"${'x'.repeat(39)}…`],
])('bad level %# is refused with its name, range and value', (level, shown) => {
  expect(() => createRun(tally, { options: { level: level as number } })).toThrow(
    `Option "level" must be a whole number from 1 to 5, not ${shown}.`,
  );
});

test('a bad choice lists the choices, and an unknown option lists the options', () => {
  const start = (options: object) => () => createRun(tally, { options });
  expect(start({ mode: 'fast' })).toThrow('must be one of "calm", "wild", not "fast"');
  expect(start({ mode: 'fast' })).toThrow(OptionError);
  expect(start({ toString: 1 })).toThrow('this game takes level, startScore, startLives, mode');
});

test.each([-1, 0.5, MAX_SEED + 1])('seed %d is refused', (seed) => {
  expect(() => createRun(tally, { seed })).toThrow(
    '"seed" must be a whole number from 0 to 4294967295',
  );
});
