import { createRun } from '@lilypad-arcade/engine';
import { expect, test } from 'vitest';
import { game } from './game.js';
import { press, startClear } from './rules/play.fixture.js';
import { startRace } from './rules/versus/match.fixture.js';
import { parts } from './versus/index.js';

test('WASD, IJKL and the arrows are bound by key code, which upper and lower case share', () => {
  expect(game.bindings.keys).toEqual({
    up: expect.arrayContaining(['KeyW', 'KeyI', 'ArrowUp']),
    left: expect.arrayContaining(['KeyA', 'KeyJ', 'ArrowLeft']),
    down: expect.arrayContaining(['KeyS', 'KeyK', 'ArrowDown']),
    right: expect.arrayContaining(['KeyD', 'KeyL', 'ArrowRight']),
  });
});

test.each([
  [0, 'Hit by a car on level 1.'],
  [1, 'Bowled over by a beach ball on level 1.'],
  [2, 'Struck by a paper plane on level 1.'],
])('a game that ends on line %i says what hit the frog', (line, ending) => {
  const run = startClear({}, ({ lanes }) => (lanes[line].offset = 0));
  press(run, 'up', 'up', 'up');
  expect(game.describeEnd?.(run.state)).toBe(ending);
});

test('a match can be played once its code has been fetched', async () => {
  const options = { mode: 'versus' } as const;
  expect(() => createRun(game.rules, { options })).toThrow('not loaded');
  await game.rules.load?.(options);
  expect(createRun(game.rules, { options }).status.players).toHaveLength(2);
});

test.each([
  [3, 0, 'Three crossings to none.'],
  [1, 3, 'Three crossings to one.'],
  [3, 2, 'Three crossings to two.'],
])('a match that ends %i to %i says so', (first, second, ending) => {
  const { state } = startRace(({ players }) => {
    players[0].crossings = first;
    players[1].crossings = second;
  });
  expect(parts.describeEnd?.(state)).toBe(ending);
});
