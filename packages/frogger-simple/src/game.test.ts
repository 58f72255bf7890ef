import { expect, test } from 'vitest';
import { game } from './game.js';
import { press, startClear } from './rules/play.fixture.js';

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
