import { CAPSULE_SPEED } from '../rules/capsules.js';
import { placePaddle } from '../rules/paddle.js';
import { WORLD } from '../rules/state.js';
import type { Field } from './field.js';
import { travelTicks, type Landing } from './landing.js';

/** Time kept in hand for getting back to the ball. */
export const SPARE_TICKS = 16;
/** Room kept from a spit, a bonus or the exit, as keys can overshoot. */
export const CLEARANCE = 8;

/** Where to fetch the falling capsule, if that leaves time to get back to `goal` for the ball. */
export function fetchCapsule({ capsule, paddle }: Field, goal: number, landing: Landing): number {
  if (!capsule || capsule.y > paddle.y || capsule.kind === 'break') return goal;
  const x = capsule.x + (Math.sign(goal - capsule.x) * paddle.width) / 3;
  const fallTicks = (paddle.y - paddle.height - capsule.y) / CAPSULE_SPEED;
  const doneTicks = Math.max(fallTicks, travelTicks(paddle.x, x));
  return doneTicks + travelTicks(x, goal) + SPARE_TICKS < landing.ticks ? x : goal;
}

/** Stops short of an open exit, since the bot is there to break bricks. */
export function avoidExit({ exit, paddle }: Field, goal: number): number {
  return exit > 0 ? Math.min(goal, placePaddle(paddle, WORLD.width) - CLEARANCE) : goal;
}

/** The nearest place to `goal` that no spit will hit, and that the paddle can get to in time. */
export function dodgeSpits({ boss, paddle }: Field, goal: number): number {
  const threats = (boss?.spits ?? [])
    .filter(({ y, radius }) => y - radius < paddle.y + paddle.height / 2)
    .map(({ x, y, radius, velocity }) => {
      const ticks = (paddle.y - y) / velocity.y;
      const slant = (Math.abs(velocity.x) / velocity.y) * paddle.height;
      return { x: x + velocity.x * ticks, ticks, reach: paddle.width / 2 + radius + slant };
    });
  const isSafe = (place: number): boolean =>
    threats.every(({ x, ticks, reach }) => {
      const crosses = (x - place) * (x - paddle.x) < 0;
      const tooLate = crosses && travelTicks(paddle.x, place) > ticks;
      return Math.abs(place - x) > reach + CLEARANCE / 2 && !tooLate;
    });
  const shelters = threats.flatMap(({ x, reach }) => [
    x - reach - CLEARANCE,
    x + reach + CLEARANCE,
  ]);
  const places = [goal, ...shelters].map((place) => placePaddle(paddle, place)).filter(isSafe);
  return (
    places.toSorted((one, other) => Math.abs(one - goal) - Math.abs(other - goal))[0] ?? paddle.x
  );
}
