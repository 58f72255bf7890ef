import { TICKS_PER_SECOND, type Random } from '@lilypad-arcade/engine';
import { clamp } from '@lilypad-arcade/geometry';
import { leaning, startAt } from './motion.js';
import { reboundDirection } from './paddle.js';
import type { Ball, Paddle, State } from './state.js';

/** The radius of every ball. */
export const BALL_RADIUS = 6.5;

/** How long the paddle holds a served or caught ball. */
export const HOLD_TICKS = 3 * TICKS_PER_SECOND;

const SPLIT_LEANS = [-0.6, 0.15, 0.6];

/** A new ball on the paddle, a little off centre so that it leaves at a slant. */
export function serveBall(paddle: Paddle, random: Random): Ball {
  const offset = random.integer(10, 20) * (random.chance(0.5) ? -1 : 1);
  return {
    ...startAt(paddle.x + offset, paddle.y - paddle.height / 2 - BALL_RADIUS),
    radius: BALL_RADIUS,
    direction: reboundDirection(paddle, offset),
    hold: { offset, ticksLeft: HOLD_TICKS },
    idleTicks: 0,
  };
}

/** Keeps a held ball on the paddle, until the player fires or its time is up. Returns whether it left. */
export function carryBall(ball: Ball, paddle: Paddle, fire: boolean): boolean {
  if (!ball.hold) return false;
  // A ball that overhung the paddle's end could be carried into a wall.
  const room = paddle.width / 2 - ball.radius;
  const offset = clamp(ball.hold.offset, -room, room);
  ball.hold.offset = offset;
  ball.previous = { x: paddle.previousX + offset, y: ball.y };
  ball.x = paddle.x + offset;
  if (!fire && --ball.hold.ticksLeft > 0) return false;
  ball.hold = null;
  return true;
}

/** Splits every ball into three. */
export function splitBalls(state: State): void {
  state.balls = state.balls.flatMap(split);
}

/** The ball and two more, which take the two slants that are least like its own. */
function split(ball: Ball): Ball[] {
  const { x, y } = ball.direction;
  const [, ...leans] = SPLIT_LEANS.toSorted(
    (one, other) => Math.abs(one - x) - Math.abs(other - x),
  );
  const twin = (lean: number): Ball => ({
    ...ball,
    ...startAt(ball.x, ball.y),
    direction: leaning(lean, y),
  });
  return [ball, ...leans.map(twin)];
}
