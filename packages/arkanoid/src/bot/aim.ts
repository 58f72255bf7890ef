import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import type { Ball, State } from '../rules/index.js';
import { placePaddle, reboundDirection } from '../rules/paddle.js';
import { forecast } from './forecast.js';

/** How much of each end of the paddle is left unused, as room for error. */
const SAFETY_MARGIN = 5;
/** A cautious figure for how far the keys take the paddle in a tick, starts and stops included. */
const TRAVEL_PER_TICK = 7;
/** With no brick in sight it tries these offsets in turn, to bring the ball back somewhere new. */
const PROBES = [30, -17, 23, -33, 11, -26];
const PROBE_TICKS = 4 * TICKS_PER_SECOND;

/** Where the paddle should wait, so that the ball's next flight damages the most bricks. */
export function choosePaddleX(state: State, ball: Ball): number {
  const { paddle, speed, roundTicks } = state;
  const { radius } = ball;
  const landing = forecast(state, ball, ball.direction);
  const start = { x: landing.x, y: paddle.y - paddle.height / 2 - radius, radius };
  const range = (landing.distance / speed) * TRAVEL_PER_TICK;
  const widest = paddle.width / 2 - SAFETY_MARGIN;
  const probe = PROBES[Math.floor(roundTicks / PROBE_TICKS) % PROBES.length] ?? 0;

  const shots: { x: number; worth: number }[] = [];
  for (let x = Math.ceil(landing.x - widest); x <= landing.x + widest; x++) {
    if (x !== placePaddle(paddle, x) || Math.abs(x - paddle.x) > range) continue;
    const { hits, distance } = forecast(state, start, reboundDirection(paddle, landing.x - x));
    shots.push({ x, worth: hits / distance });
  }

  let best = { x: placePaddle(paddle, landing.x), worth: -Infinity };
  shots.forEach(({ x, worth }, index) => {
    // Keys may stop the paddle a unit out, so a shot is only as good as its neighbours.
    const sure = Math.min(
      worth,
      shots[index - 1]?.worth ?? worth,
      shots[index + 1]?.worth ?? worth,
    );
    const rating = sure > 0 ? sure : -Math.abs(landing.x - x - probe);
    if (rating > best.worth) best = { x, worth: rating };
  });
  return best.x;
}
