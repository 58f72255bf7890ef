import {
  sweepCircleAgainstBox,
  sweepCircleAgainstCircle,
  type Circle,
  type Hit,
  type Point,
} from '@lilypad-arcade/geometry';
import { cellBox, GRID_TOP, ROW_HEIGHT } from './grid.js';
import { WORLD, type Boss, type Enemy, type Grid, type State } from './state.js';

/** A ball's meeting with a brick, an enemy or the boss; with none of those, it met a wall. */
export interface Contact extends Hit {
  /** The brick's cell. */
  cell?: number;
  enemy?: Enemy;
  boss?: Boss;
}

/** A bounce that leaves more glancingly than this could touch the same corner again. */
export const MIN_DEPARTURE = 0.05;

/** The first thing but the paddle that a ball meets while it moves by `motion`, however far. */
export function firstContact(
  ball: Circle,
  motion: Point,
  { grid, enemies, boss }: Pick<State, 'grid' | 'enemies' | 'boss'>,
): Contact | undefined {
  let first: Contact | undefined = wallContact(ball, motion);
  const bossHit = boss && sweepCircleAgainstBox(ball, motion, boss);
  if (bossHit && isSooner(bossHit, first)) first = { ...bossHit, boss };
  for (const enemy of enemies) {
    const hit = sweepCircleAgainstCircle(ball, motion, enemy);
    if (hit && isSooner(hit, first)) first = { ...hit, enemy };
  }
  return brickContact(ball, motion, grid, first);
}

/** The first brick that a ball meets while it moves by `motion`, unless `other` comes no later. */
export function brickContact(
  ball: Circle,
  motion: Point,
  grid: Grid,
  other?: Contact,
): Contact | undefined {
  let first = other;
  const gridTop = grid.top ?? GRID_TOP;
  // Only the cells under the bounding box of the move can be met.
  const { x, y, radius } = ball;
  const columnWidth = WORLD.width / grid.columns;
  const left = Math.floor((x + Math.min(motion.x, 0) - radius) / columnWidth);
  const right = Math.floor((x + Math.max(motion.x, 0) + radius) / columnWidth);
  const top = Math.floor((y + Math.min(motion.y, 0) - radius - gridTop) / ROW_HEIGHT);
  const bottom = Math.floor((y + Math.max(motion.y, 0) + radius - gridTop) / ROW_HEIGHT);
  for (let row = Math.max(top, 0); row <= Math.min(bottom, grid.rows - 1); row++) {
    for (let column = Math.max(left, 0); column <= Math.min(right, grid.columns - 1); column++) {
      const cell = row * grid.columns + column;
      if (!grid.cells[cell]) continue;
      const hit = sweepCircleAgainstBox(ball, motion, cellBox(grid, cell));
      if (hit && isSooner(hit, first)) first = { ...hit, cell };
    }
  }
  return first;
}

/**
 * Turns a direction away from a surface. Even at a corner it only changes signs, so a ball keeps
 * the slope that the player gave it, and can never be flattened towards the horizontal.
 */
export function deflect(direction: Point, normal: Point): void {
  const inwardX = direction.x * normal.x;
  const inwardY = direction.y * normal.y;
  const sideways = inwardY >= 0 || (inwardX < 0 && Math.abs(normal.x) > Math.abs(normal.y));
  const departure = sideways ? inwardY - inwardX : inwardX - inwardY;
  const headOn = inwardX < 0 && inwardY < 0 && departure < MIN_DEPARTURE;
  if (sideways || headOn) direction.x = -direction.x;
  if (!sideways || headOn) direction.y = -direction.y;
}

function isSooner(hit: Hit, other: Hit | undefined): boolean {
  return !other || hit.time < other.time;
}

/** The first wall that a ball meets while it moves by `motion`. The top one is at `ceiling`. */
export function wallContact(
  { x, y, radius }: Circle,
  motion: Point,
  ceiling: number = 0,
): Hit | undefined {
  const sideGap = (motion.x < 0 ? x : WORLD.width - x) - radius;
  const sideTime = motion.x === 0 ? Infinity : sideGap / Math.abs(motion.x);
  const topTime = motion.y < 0 ? (y - radius - ceiling) / -motion.y : Infinity;
  const time = Math.max(0, Math.min(sideTime, topTime));
  // The side walls end where the world does.
  if (time > 1 || y + motion.y * time - radius > WORLD.height) return undefined;
  return { time, normal: sideTime < topTime ? { x: -Math.sign(motion.x), y: 0 } : { x: 0, y: 1 } };
}
