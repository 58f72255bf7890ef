import { createRun } from '@lilypad-arcade/engine';
import { expect, test } from 'vitest';
import { rules } from './index.js';
import { collect, play, playUntil, scene, shoot, type Scene } from './scene.fixture.js';

/** Returns the ball some times, and gives the paddle's width after each. */
function rally(run: Scene, returns: number) {
  return Array.from({ length: returns }, () => {
    run.state.swarm.waitTicks = 0;
    shoot(run, run.state.paddle.x, 570, 180);
    playUntil(run, 'paddle');
    play(run, 5);
    return run.state.paddle.width;
  });
}

const narrowest = (options: object) => rally(createRun(rules, { options }), 12).at(-1)!;

test('each return chips 7 off the paddle, down to the width of the round', () => {
  expect(rally(scene('W', { level: 7 }), 7)).toEqual([77, 70, 63, 56, 49, 48, 48]);
});

test('the paddle stays whole for four rounds, and from there no round is kinder than the last', () => {
  const widths = Array.from({ length: 33 }, (_, index) => narrowest({ level: index + 1 }));
  expect(widths.slice(0, 5)).toEqual([84, 84, 84, 84, 70]);
  expect(widths).toEqual(widths.toSorted((first, second) => second - first));
  expect(widths.slice(24)).toEqual(Array(9).fill(22));
});

test("it stays whole on a custom screen and in a player's own rounds, whatever their number", () => {
  const rounds = Array.from({ length: 1000 }, () => ({ name: 'Mine', layout: 'S' }));
  expect(narrowest({ rows: 1, level: 99 })).toBe(84);
  expect(narrowest({ rounds, level: 1000 })).toBe(84);
  const { grid, speed } = createRun(rules, { options: { rounds, level: 1000 } }).state;
  expect([grid.cells[0]!.strength, speed]).toEqual([4, 7]);
});

test.each([
  ['life', 20, 560, 180],
  ['round', 20, 90, 0],
])('a new %s brings a whole paddle', (_, x, y, degrees) => {
  const run = scene('W', { level: 30 });
  rally(run, 12);
  shoot(run, x, y, degrees);
  playUntil(run, 'launch');
  expect(run.state.paddle.width).toBe(84);
});

test('Enlarge makes a worn paddle half as wide again', () => {
  const run = scene('W', { level: 30 });
  rally(run, 12);
  collect(run, 'enlarge');
  expect(rally(run, 1)).toEqual([33]);
});

test('the ball slows as the paddle wears', () => {
  const run = scene('W', { level: 30 });
  run.state.speed = 9;
  rally(run, 12);
  expect(run.state.speed).toBeCloseTo(6.52);
});
