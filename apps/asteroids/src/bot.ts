import { IDLE, type Bot } from '@lilypad-arcade/engine';
import {
  add,
  angleOf,
  length,
  scale,
  subtract,
  wrapAngle,
  wrappedDistance,
  wrappedOffset,
} from '@lilypad-arcade/geometry';
import { targetsOf } from './rules/hits.js';
import { SHOT_SPEED, SHOT_TICKS } from './rules/ship.js';
import { WORLD, type Action, type Body, type State } from './rules/state.js';

/** Makes a player that shoots at what will soon be nearest, and flies after what is far away. */
export function createBot(): Bot<State, Action> {
  return (state) => {
    const { ship } = state;
    if (!ship) return IDLE;
    const gapSoon = (body: Body): number =>
      wrappedDistance(ship, add(body, scale(body.velocity, 25)), WORLD) - body.radius;
    const [target] = [...targetsOf(state)].sort((one, other) => gapSoon(one) - gapSoon(other));
    if (!target) return IDLE;

    const offset = wrappedOffset(ship, target, WORLD);
    const flightTicks = length(offset) / SHOT_SPEED;
    const lead = scale(subtract(target.velocity, ship.velocity), flightTicks);
    const error = wrapAngle(angleOf(add(offset, lead)) - ship.angle);

    const held: Action[] = [];
    if (Math.abs(error) > 0.06) held.push(error > 0 ? 'right' : 'left');
    if (Math.abs(error) < 0.25 && flightTicks < SHOT_TICKS) held.push('fire');
    if (Math.abs(error) < 0.5 && gapSoon(target) > 170 && length(ship.velocity) < 2) {
      held.push('thrust');
    }
    return { held, pressed: [] };
  };
}
