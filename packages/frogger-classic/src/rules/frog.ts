import type { StepContext } from '@lilypad-arcade/engine';
import type { Point } from '@lilypad-arcade/geometry';
import type { Action, Frog, Lane, State } from './state.js';
import { HOP_TICKS, LANE_WIDTH, rowAt, rowY, WORLD } from './world.js';

// A whole number, so a frog lands exactly on a row's centre line.
const STRIDE = LANE_WIDTH / HOP_TICKS;

/** How far each kind of hop moves the frog in one tick. */
export const HOP_VELOCITY: Readonly<Record<Action, Point>> = {
  up: { x: 0, y: -STRIDE },
  down: { x: 0, y: STRIDE },
  left: { x: -STRIDE, y: 0 },
  right: { x: STRIDE, y: 0 },
};

/** A new frog on the bottom stage, by default in the middle. */
export function spawnFrog(x: number = WORLD.width / 2): Frog {
  const y = rowY(0);
  return {
    x,
    y,
    previousX: x,
    previousY: y,
    facing: 'up',
    hopTicksLeft: 0,
    nextHop: null,
    furthestRow: 0,
  };
}

/** How far a lane carries a frog that sits in it, each tick. */
export function drift(lane: Lane | undefined): number {
  return lane?.kind === 'river' ? lane.speed : 0;
}

/** Hops or carries the frog for one tick. Returns whether it has just landed. */
export function moveFrog(
  { frog, lanes }: Pick<State, 'frog' | 'lanes'>,
  pressed: readonly Action[],
  { emit }: Pick<StepContext<{ type: 'hop' }>, 'emit'>,
): boolean {
  const startHop = (direction: Action): void => {
    frog.facing = direction;
    frog.hopTicksLeft = HOP_TICKS;
    frog.nextHop = null;
    emit({ type: 'hop' });
  };
  if (frog.hopTicksLeft === 0 && frog.nextHop) startHop(frog.nextHop);
  for (const direction of pressed) {
    if (frog.hopTicksLeft === 0) startHop(direction);
    // The latest press wins: it is what the player wants now.
    else frog.nextHop = direction;
  }

  if (frog.hopTicksLeft === 0) {
    frog.x += drift(lanes[rowAt(frog.y)]);
    return false;
  }
  frog.x += HOP_VELOCITY[frog.facing].x;
  frog.y += HOP_VELOCITY[frog.facing].y;
  return --frog.hopTicksLeft === 0;
}
