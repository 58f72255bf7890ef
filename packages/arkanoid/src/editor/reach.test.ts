import { expect, test } from 'vitest';
import { ALL_BRICKS } from '../rules/content/all-bricks.js';
import { pointAt, scene } from '../rules/scene.fixture.js';
import { sealedBricks } from './reach.js';

/** The cells whose bricks outlast ten minutes of the campaign's play, whose fireflies keep their range. */
function survivors(layout: string) {
  const run = scene(layout, { startLives: 9 });
  const { grid } = run.state;
  while (grid.remaining > 0 && run.tick < 36_000) {
    // A capsule could end the round by its exit.
    run.state.capsule = null;
    run.step(pointAt((run.state.balls[0]?.x ?? 0) + (run.tick % 61) - 30));
  }
  return grid.cells.flatMap((brick, cell) =>
    brick && ALL_BRICKS[brick.kind].breakable ? cell : [],
  );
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
])('the marks agree with play for %s', (_, layout, near, far) => {
  expect(sealedBricks({ layout })).toEqual({ near, far });
  expect(survivors(layout)).toEqual(far);
});

test.each([
  ['iron', '=', '... ... ... ...', [4]],
  ['iron, with an energy ball outside', '=', '... ... ... .M.', []],
  ['iron, with an energy ball inside', '=', '... .M. ... ...', [4]],
  ['gold, with an energy ball outside', '#', '... ... ... .M.', [4]],
])('a brick in a ring of %s', (_, wall, bonuses, near) => {
  const layout = '.w. wSw .w. .R.'.replaceAll('w', wall);
  expect(sealedBricks({ layout, bonuses })).toEqual({ near, far: [] });
});
