import { strikeBrick } from './bricks.js';
import { firstContact } from './collision.js';
import { popEnemy } from './enemies.js';
import { moveBy, startAt } from './motion.js';
import type { Context, Laser, State } from './state.js';

const MOTION = { x: 0, y: -12 };
const RADIUS = 2;
const COOLDOWN_TICKS = 20;
/** How far inside the paddle's ends the shots leave. */
export const CANNON_INSET = 8;

/** Moves the laser shots, and fires a pair more if the trigger is down and the paddle can. */
export function moveLasers(state: State, trigger: boolean, context: Context): void {
  if (state.lasers.length > 0) {
    state.lasers = state.lasers.filter((laser) => flyLaser(state, laser, context));
  }
  const { paddle } = state;
  if (paddle.cooldownTicks > 0) paddle.cooldownTicks--;
  if (!trigger || paddle.mode !== 'laser' || paddle.cooldownTicks > 0) return;
  paddle.cooldownTicks = COOLDOWN_TICKS;
  const { x, y, width, height } = paddle;
  for (const side of [-1, 1]) {
    const cannon = startAt(x + side * (width / 2 - CANNON_INSET), y - height / 2);
    state.lasers.push({ ...cannon, radius: RADIUS });
  }
  context.emit({ type: 'laser', x, y });
}

/** Returns whether the shot is still flying. */
function flyLaser(state: State, laser: Laser, context: Context): boolean {
  const contact = firstContact(laser, MOTION, state);
  moveBy(laser, MOTION.x, MOTION.y);
  if (contact?.enemy) popEnemy(state, contact.enemy, context);
  if (contact?.cell !== undefined) strikeBrick(state, contact.cell, context);
  return !contact;
}
