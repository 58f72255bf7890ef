import { strikeBrick } from './bricks.js';
import { firstContact } from './collision.js';
import type { Context } from './context.js';
import { popEnemy } from './enemies.js';
import { moveBy, startAt } from './motion.js';
import type { Laser, Paddle, State } from './state.js';

/** How far a shot travels in a tick. */
export const LASER_SPEED = 12;
const MOTION = { x: 0, y: -LASER_SPEED };
/** The radius of every shot. */
export const LASER_RADIUS = 2;
const COOLDOWN_TICKS = 20;
/** How far inside the paddle's ends the shots leave. */
export const CANNON_INSET = 8;

/** Moves the laser shots, and fires a pair more if the trigger is down and the paddle can. */
export function moveLasers(state: State, trigger: boolean, context: Context): void {
  state.lasers = state.lasers.filter((laser) => flyLaser(state, laser, context));
  const { paddle } = state;
  const shots = fireCannons(paddle, trigger, 1, state.extras?.stats.gun);
  state.lasers.push(...shots);
  if (shots.length > 0) context.emit({ type: 'laser', x: paddle.x, y: paddle.y });
}

/**
 * Cools the cannons for a tick, and returns the shots that leave them. `facing` is -1 at the top, and
 * `gun` is the rate of fire that effects add to the laser's.
 */
export function fireCannons(
  paddle: Paddle,
  trigger: boolean,
  facing: number,
  gun: number = 0,
): Laser[] {
  const rate = gun + Number(paddle.mode === 'laser');
  if (paddle.cooldownTicks > 0) paddle.cooldownTicks--;
  if (!trigger || rate <= 0 || paddle.cooldownTicks > 0) return [];
  paddle.cooldownTicks = Math.ceil(COOLDOWN_TICKS / rate);
  const { x, y, width, height } = paddle;
  return [-facing, facing].map((side) => ({
    ...startAt(x + side * (width / 2 - CANNON_INSET), y - (facing * height) / 2),
    radius: LASER_RADIUS,
  }));
}

/** Returns whether the shot is still flying. */
function flyLaser(state: State, laser: Laser, context: Context): boolean {
  const contact = firstContact(laser, MOTION, state);
  moveBy(laser, MOTION.x, MOTION.y);
  if (contact?.enemy) popEnemy(state, contact.enemy, context);
  if (contact?.cell !== undefined) strikeBrick(state, contact.cell, context);
  return !contact;
}
