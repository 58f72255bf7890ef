import type { Field } from './field.js';
import { forecast } from './forecast.js';

/** Where and when a ball is expected at the paddle's height. */
export interface Landing {
  x: number;
  radius: number;
  ticks: number;
}

/** Cautious figures for how the keys move the paddle. */
export const TRAVEL_PER_TICK = 9;
const START_TICKS = 10;

/** How long to allow for taking the paddle from one place to another. */
export function travelTicks(from: number, to: number): number {
  return START_TICKS + Math.abs(to - from) / TRAVEL_PER_TICK;
}

/** The soonest landing that the paddle can get to, or failing that the last one. */
export function nextLanding(state: Field): Landing | undefined {
  const { balls, paddle, speed } = state;
  const landings = balls
    .filter(({ hold, y }) => !hold && y < paddle.y)
    .map((ball) => {
      const { x, distance } = forecast(state, ball, ball.direction);
      return { x, radius: ball.radius, ticks: distance / (ball.speed ?? speed) };
    })
    .toSorted((first, second) => first.ticks - second.ticks);
  const inReach = ({ x, ticks }: Landing): boolean =>
    Math.abs(x - paddle.x) - paddle.width / 2 <= ticks * TRAVEL_PER_TICK;
  return landings.find(inReach) ?? landings.at(-1);
}
