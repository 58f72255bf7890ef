import type { GhostMoment, GhostShape } from '@lilypad-arcade/cabinet';
import { scale, subtract, wrappedCopies } from '@lilypad-arcade/geometry';
import { WORLD, type State } from '../rules/state.js';

const SHIP = 'M24 0 8-7-4-19h-14l6 13v12l-6 13h14L8 7z';
const SHIP_REACH = 26;

/** A rival's ship. Its shots are left out, since they would pass for the saucer's. */
export function ghostShapes({ ship }: State, { alpha }: GhostMoment): GhostShape[] {
  if (!ship) return [];
  const lag = 1 - alpha;
  const rotation = ship.angle - ship.spin * lag;
  const centre = subtract(ship, scale(ship.velocity, lag));
  return wrappedCopies(centre, SHIP_REACH, WORLD).map(({ x, y }) => ({
    path: SHIP,
    x,
    y,
    rotation,
  }));
}
