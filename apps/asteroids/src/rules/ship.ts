import type { Command, StepContext } from '@lilypad-arcade/engine';
import {
  add,
  angleOf,
  clamp,
  fromAngle,
  limitLength,
  scale,
  TAU,
  wrapAngle,
  wrappedDistance,
  type Point,
} from '@lilypad-arcade/geometry';
import { WORLD, type Action, type Body, type Cue, type Ship, type State } from './state.js';

export const SHOT_SPEED = 10;
export const SHOT_TICKS = 40;
const RELOAD_TICKS = 12;
const THRUST = 0.13;
const DRAG = 0.988;
const MAX_SPEED = 6;
const MAX_SPIN = 0.09;
const SPIN_UP = 0.018;
const SAFE_GAP = 120;
const BERTHS = [360, 180, 540].flatMap((y) => [360, 180, 540].map((x) => ({ x, y })));

/** A shielded ship, in the middle if that is clear, or else in the berth with the most room. */
export function launchShip(dangers: readonly Body[]): Ship {
  const room = (at: Point): number =>
    Math.min(SAFE_GAP, ...dangers.map((body) => wrappedDistance(at, body, WORLD) - body.radius));
  return {
    ...BERTHS.reduce((best, berth) => (room(berth) > room(best) ? berth : best)),
    radius: 12,
    velocity: { x: 0, y: 0 },
    angle: -TAU / 4,
    spin: 0,
    thrusting: false,
    reloadTicks: 0,
    shieldTicks: 180,
  };
}

/** Turns, thrusts and fires as the player asks. */
export function fly(
  state: State,
  ship: Ship,
  { held, pressed, stick }: Command<Action>,
  { tick, emit }: StepContext<Cue>,
): void {
  const wants = (action: Action): boolean => held.includes(action) || pressed.includes(action);
  const turn = Number(wants('right')) - Number(wants('left'));

  // A stick gives a heading. Keys start slowly, so that a tap is a fine adjustment.
  const keySpin = turn === 0 ? 0 : ship.spin + turn * SPIN_UP;
  const spin = stick ? wrapAngle(angleOf(stick) - ship.angle) : keySpin;
  ship.spin = clamp(spin, -MAX_SPIN, MAX_SPIN);

  ship.thrusting = wants('thrust');
  const push = fromAngle(ship.angle, ship.thrusting ? THRUST : 0);
  ship.velocity = limitLength(add(scale(ship.velocity, DRAG), push), MAX_SPEED);
  if (ship.thrusting && tick % 6 === 0) emit({ type: 'burned' });

  if (ship.shieldTicks > 0) ship.shieldTicks--;
  if (ship.reloadTicks > 0) ship.reloadTicks--;
  if (ship.reloadTicks === 0 && wants('fire')) {
    const velocity = add(ship.velocity, fromAngle(ship.angle, SHOT_SPEED));
    state.shots.push({ x: ship.x, y: ship.y, radius: 4, velocity, ticksLeft: SHOT_TICKS });
    ship.reloadTicks = RELOAD_TICKS;
    emit({ type: 'fired' });
  }
}
