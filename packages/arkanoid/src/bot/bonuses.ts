import { clamp } from '@lilypad-arcade/geometry';
import { BONUSES } from '../rules/content/bonuses.js';
import type { Bonus, Paddle } from '../rules/index.js';
import { placePaddle } from '../rules/paddle.js';
import { WORLD } from '../rules/state.js';
import type { Field } from './field.js';
import { CLEARANCE, SPARE_TICKS } from './detours.js';
import { TRAVEL_PER_TICK, travelTicks, type Landing } from './landing.js';

/** When a bonus will be level with the paddle, how near the paddle must be, and what that is worth. */
interface Arrival {
  x: number;
  reach: number;
  firstTicks: number;
  lastTicks: number;
  worth: number;
}

/** Where the paddle will be after some ticks. */
type Route = (ticks: number) => number;

/** It gives no thought to a bonus that is due later than this. */
const HORIZON_TICKS = 60;
/** The distance between the places that it weighs up. */
const SPACING = 10;
const WORTH = { points: 1, good: 3, bad: -4, gamble: 0, shot: 1.5, step: -0.001 };

/** The place near `goal` that meets the most good bonuses and the fewest bad, and still saves the ball. */
export function weighBonuses({ extras, paddle }: Field, goal: number, landing?: Landing): number {
  const arrivals = (extras?.falling ?? [])
    .map((bonus) => arrivalOf(bonus, paddle))
    .filter(({ firstTicks, lastTicks }) => firstTicks < HORIZON_TICKS && lastTicks > 0);
  if (arrivals.length === 0) return goal;

  let best = { x: goal, worth: haul(arrivals, direct(paddle.x, goal)) };
  for (let x = placePaddle(paddle, 0); x <= placePaddle(paddle, WORLD.width); x += SPACING) {
    const outward = direct(paddle.x, x);
    const consider = (route: Route, cost: number): void => {
      const worth = haul(arrivals, route) - cost + Math.abs(x - goal) * WORTH.step;
      if (worth > best.worth) best = { x, worth };
    };
    const dueTicks = landing?.ticks ?? Infinity;
    const leaveTicks = dueTicks - travelTicks(x, goal) - SPARE_TICKS;
    if (travelTicks(paddle.x, x) < leaveTicks) {
      const back = direct(x, goal);
      consider((ticks) => (ticks < leaveTicks ? outward(ticks) : back(ticks - leaveTicks)), 0);
    } else if (landing && saves(paddle, x, landing)) consider(outward, WORTH.shot);
  }
  return best.x;
}

/** Whether the paddle can be at `x` in time, and return the ball from there. */
function saves(paddle: Paddle, x: number, landing: Landing): boolean {
  const inTime = Math.abs(x - paddle.x) < SPACING || travelTicks(paddle.x, x) <= landing.ticks;
  return inTime && Math.abs(x - landing.x) < paddle.width / 2 - CLEARANCE;
}

function arrivalOf({ kind, x, y, width, height, previous }: Bonus, paddle: Paddle): Arrival {
  const { good, gamble, points } = BONUSES[kind];
  const [gap, depth] = [paddle.y - y, (paddle.height + height) / 2];
  const fall = y - previous.y;
  let worth = points ? WORTH.points : WORTH.good;
  if (!good) worth = gamble ? WORTH.gamble : WORTH.bad;
  return {
    x,
    reach: (paddle.width + width) / 2 + (good ? -CLEARANCE : CLEARANCE),
    firstTicks: Math.max((gap - depth) / fall, 0),
    lastTicks: (gap + depth) / fall,
    worth,
  };
}

function direct(from: number, to: number): Route {
  return (ticks) => clamp(to, from - ticks * TRAVEL_PER_TICK, from + ticks * TRAVEL_PER_TICK);
}

/** What the bonuses are worth that the paddle meets on a route. */
function haul(arrivals: readonly Arrival[], route: Route): number {
  return arrivals.reduce((sum, { x, reach, firstTicks, lastTicks, worth }) => {
    const ends = [route(firstTicks), route(lastTicks)];
    const met = x > Math.min(...ends) - reach && x < Math.max(...ends) + reach;
    return met ? sum + worth : sum;
  }, 0);
}
