import type { Seat } from '@lilypad-arcade/engine';
import { sweepCircleAgainstBox } from '@lilypad-arcade/geometry';
import { brickContact } from '../collision.js';
import { fireCannons, LASER_SPEED } from '../lasers.js';
import { moveBy } from '../motion.js';
import { WORLD, type Laser } from '../state.js';
import { strikeBrick } from './bricks.js';
import { chipPaddle } from './pressure.js';
import { facingOf, rivalOf } from './seats.js';
import type { MatchContext, MatchState } from './state.js';

/** Moves a player's shots, and fires a pair more if the trigger is down and the paddle can. */
export function moveLasers(
  state: MatchState,
  seat: Seat,
  trigger: boolean,
  context: MatchContext,
): void {
  const player = state.players[seat];
  const { paddle, lasers } = player;
  const shots = fireCannons(paddle, trigger, facingOf(seat));
  player.lasers = [...lasers.filter((laser) => flyLaser(state, seat, laser, context)), ...shots];
  if (shots.length > 0) context.emit({ type: 'shoot', player: seat, x: paddle.x, y: paddle.y });
}

/** A shot damages the first brick in its way, or chips the rival's paddle. Returns whether it flies on. */
function flyLaser(state: MatchState, owner: Seat, laser: Laser, context: MatchContext): boolean {
  const motion = { x: 0, y: -LASER_SPEED * facingOf(owner) };
  const cell = brickContact(laser, motion, state.grid)?.cell;
  const paddleHit = sweepCircleAgainstBox(laser, motion, state.players[rivalOf(owner)].paddle);
  moveBy(laser, motion.x, motion.y);
  if (cell !== undefined) strikeBrick(state, cell, { owner, blazing: false }, context);
  else if (paddleHit) chipPaddle(state, rivalOf(owner), 'laser', context);
  else return laser.y > 0 && laser.y < WORLD.height;
  return false;
}
