import { clamp, type Point } from '@lilypad-arcade/geometry';
import { breakBrick } from '../bricks.js';
import { ALL_BRICKS } from '../content/all-bricks.js';
import type { BrickAt } from '../context.js';
import { addBall } from '../effects/actions.js';
import { lightFuse } from '../effects/fuses.js';
import { cellBox } from '../grid.js';
import { LASER_RADIUS } from '../lasers.js';
import { startAt } from '../motion.js';
import { reboundDirection } from '../paddle.js';
import { WORLD, type State } from '../state.js';
import { shuffled } from './shuffle.js';
import type { UpgradePlay } from './upgrade.js';

/** The balls of a serve lie on this share of the paddle's width. */
const SERVE_SPREAD = 0.7;

/** Whether a ball is in flight. What acts by the clock waits until one is. */
export function isFlying({ balls }: State): boolean {
  return balls.some(({ hold }) => !hold);
}

/** Lays more balls beside those that wait on the paddle, and spreads them so that they leave as a fan. */
export function serveMore({ state: { balls, paddle } }: UpgradePlay, count: number): void {
  const [first] = balls;
  if (!first?.hold) return;
  const { ticksLeft } = first.hold;
  for (let added = 0; added < count; added++) balls.push({ ...first });
  for (const [index, ball] of balls.entries()) {
    const offset = ((index + 0.5) / balls.length - 0.5) * paddle.width * SERVE_SPREAD;
    Object.assign(ball, startAt(paddle.x + offset, ball.y), {
      direction: reboundDirection(paddle, offset),
      hold: { offset, ticksLeft },
    });
  }
}

/** Sends one more ball up from a place that is free. */
export function hatchBall(play: UpgradePlay, { x, y }: Point): void {
  const [ball] = play.state.balls;
  if (ball) addBall(play, { ...ball, x, y });
}

/** Sends a bolt straight up from a place. */
export function fireBolt({ state, context }: UpgradePlay, from: Point): void {
  const x = clamp(from.x, LASER_RADIUS, WORLD.width - LASER_RADIUS);
  state.lasers.push({ ...startAt(x, from.y), radius: LASER_RADIUS });
  context.emit({ type: 'laser', x, y: from.y });
}

/** Up to `count` of the bricks that must be broken, picked at random. */
export function someBricks({ state, context }: UpgradePlay, count: number): BrickAt[] {
  const standing = state.grid.cells.flatMap((brick, cell) =>
    brick && ALL_BRICKS[brick.kind].breakable ? { brick, cell } : [],
  );
  return shuffled(standing, context.random, count);
}

/** Makes a cell explode, and with it any brick in it but a wall. */
export function detonate({ state, context }: UpgradePlay, cell: number): void {
  const brick = state.grid.cells[cell];
  if (brick && ALL_BRICKS[brick.kind].breakable) breakBrick(state, cell, context);
  lightFuse(state, cell);
}

/** Breaks a brick with a spark that leaps from a place. */
export function strikeFromAfar({ state, context }: UpgradePlay, from: Point, cell: number): void {
  const { x, y } = cellBox(state.grid, cell);
  context.emit({ type: 'zap', from: { x: from.x, y: from.y }, x, y });
  breakBrick(state, cell, context);
}
