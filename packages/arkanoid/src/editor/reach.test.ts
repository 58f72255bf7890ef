import { expect, test } from 'vitest';
import { pointAt, scene } from '../rules/scene.fixture.js';
import { sealedBricks } from './reach.js';

/** The cells whose bricks are left after ten minutes of play that keeps the ball up. */
function survivors(layout: string) {
  const run = scene(layout, { startLives: 9 });
  const { grid } = run.state;
  while (grid.remaining > 0 && run.tick < 36_000) {
    // A capsule could end the round by its exit.
    run.state.capsule = null;
    run.step(pointAt((run.state.balls[0]?.x ?? 0) + (run.tick % 61) - 30));
  }
  return grid.cells.flatMap((brick, cell) => (brick && brick.kind !== '#' ? cell : []));
}

test.each([
  ['a ring of gold', '.#. #S# .#.', [4], []],
  ['a floor of gold 11 rows down', `W ${'. '.repeat(10)}#`, [0], []],
  ['a floor of gold 12 rows down', `W W ${'. '.repeat(10)}#`, [1], [0]],
  [
    'a room that is open to the ball above',
    `............. ############. W..........#. ${'...........#. '.repeat(14)}############.`,
    [26],
    [],
  ],
])('the marks agree with play for %s', (_, layout, firefliesOnly, unbreakable) => {
  expect(sealedBricks(layout)).toEqual({ firefliesOnly, unbreakable });
  expect(survivors(layout)).toEqual(unbreakable);
});
