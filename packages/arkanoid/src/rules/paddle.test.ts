import { expect, test } from 'vitest';
import { play, playUntil, scene, shoot } from './scene.fixture.js';
import { WORLD } from './state.js';

const CENTRE = WORLD.width / 2;

test.each([
  [100, 100],
  [-500, 42],
  [5000, WORLD.width - 42],
])('a pointer at %i places the paddle at %i at once', (x, expected) => {
  const run = scene('W');
  run.step({ held: [], pressed: [], pointer: { x, y: -50 } });
  expect(run.state.paddle).toMatchObject({ x: expected, previousX: expected });
});

test('a press that is released within one tick is a fine nudge', () => {
  const run = scene('W');
  run.step({ held: [], pressed: ['left'] });
  play(run, 10);
  expect(run.state.paddle.x).toBe(CENTRE - 2);
});

test('a held key crosses the world in three quarters of a second', () => {
  const run = scene('W');
  run.step({ held: [], pressed: [], pointer: { x: 0, y: 0 } });
  play(run, 45, { held: ['right'], pressed: [] });
  expect(run.state.paddle.x).toBe(WORLD.width - run.state.paddle.width / 2);
});

test('with both keys down, the later press wins', () => {
  const run = scene('W');
  play(run, 3, { held: ['left'], pressed: [] });
  run.step({ held: ['left', 'right'], pressed: ['right'] });
  play(run, 5, { held: ['left', 'right'], pressed: [] });
  expect(run.state.paddle.x).toBeGreaterThan(CENTRE);
});

test('a stick moves the paddle in proportion to its tilt', () => {
  const travel = (x: number) => {
    const run = scene('W');
    play(run, 10, { held: [], pressed: [], stick: { x, y: 0 } });
    return run.state.paddle.x - CENTRE;
  };
  expect(travel(100)).toBeGreaterThan(100);
  expect(travel(-25)).toBeCloseTo(-travel(100) / 4);
});

test('the bounce angle follows where the ball meets the paddle', () => {
  const leans = [-40, -25, -10, 10, 25, 40].map((offset) => {
    const run = scene('W');
    const ball = shoot(run, CENTRE + offset, 540, 180);
    playUntil(run, 'paddle');
    expect(Math.sign(ball.direction.x)).toBe(Math.sign(offset));
    return ball.direction.x;
  });
  expect(leans).toEqual([...new Set(leans)].sort((first, second) => first - second));
});

test.each([
  ['upper half is saved', -4, 'paddle'],
  ['lower half is lost', 4, 'miss'],
] as const)('a ball that a jumping paddle meets with its %s', (_, depth, type) => {
  const run = scene('W');
  shoot(run, 100, run.state.paddle.y + depth, 170);
  const cues = playUntil(run, type, { held: [], pressed: [], pointer: { x: 100, y: 0 } });
  expect(cues.map((cue) => cue.type)).toEqual([type]);
});
