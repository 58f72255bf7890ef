import type { GhostMoment, GhostShape } from '@lilypad-arcade/cabinet';
import { mix } from '@lilypad-arcade/cabinet/drawing';
import type { State } from '../rules/index.js';

/** Nothing else in the game is a diamond, so it is never taken for a ball to return. */
const BALL = 'M0-13 9 0 0 13-9 0z';

/** A rival's paddle and balls. Their bricks are left out: the player's are the ones that matter. */
export function ghostShapes({ paddle, balls }: State, { alpha }: GhostMoment): GhostShape[] {
  return [
    { ...paddle, x: mix(paddle.previousX, paddle.x, alpha) },
    ...balls.map(({ previous, x, y }) => ({
      path: BALL,
      x: mix(previous.x, x, alpha),
      y: mix(previous.y, y, alpha),
    })),
  ];
}
