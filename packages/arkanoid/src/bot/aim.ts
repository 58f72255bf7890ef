import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { placePaddle, reboundDirection } from '../rules/paddle.js';
import type { Field } from './field.js';
import { forecast } from './forecast.js';
import { travelTicks, type Landing } from './landing.js';

/** How much of each end of the paddle is left unused, as room for error. */
const SAFETY_MARGIN = 8;
/** The distance between the places that it weighs up. */
const SPACING = 2;
/** With no brick in sight it tries these offsets in turn, to bring the ball back somewhere new. */
const PROBES = [30, -17, 23, -33, 11, -26];
const PROBE_TICKS = 4 * TICKS_PER_SECOND;

/** Where the paddle should wait, so that the ball's next flight does the most damage. */
export function aim(state: Field, landing: Landing): number {
  const { paddle, roundTicks } = state;
  const { radius } = landing;
  const start = { x: landing.x, y: paddle.y - paddle.height / 2 - radius, radius };
  // A paddle that is shrinking cannot count on its ends.
  const widest = paddle.width / (paddle.morph < 1 ? 4 : 2) - SAFETY_MARGIN;
  const probe = PROBES[Math.floor(roundTicks / PROBE_TICKS) % PROBES.length] ?? 0;

  const shots: { x: number; worth: number }[] = [];
  for (let x = Math.ceil(landing.x - widest); x <= landing.x + widest; x += SPACING) {
    if (x !== placePaddle(paddle, x) || travelTicks(paddle.x, x) > landing.ticks) continue;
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
