import type { Seat } from '@lilypad-arcade/engine';
import type { Point } from '@lilypad-arcade/geometry';
import { WORLD, type Ball, type Grid, type Moving, type Paddle } from '../state.js';

// The second player's view of the field is the first's, turned half round. Each function here
// converts between the world and a seat's view, either way. `0 - x` avoids -0, which JSON loses.

/** The other seat. */
export function rivalOf(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** 1 for the seat at the bottom, and -1 for the one at the top. */
export function facingOf(seat: Seat): number {
  return seat === 0 ? 1 : -1;
}

/** The seat whose end a ball is heading for. */
export function seatAhead({ direction }: Ball): Seat {
  return direction.y > 0 ? 0 : 1;
}

/** A place as it is seen from a seat. */
export function pointFrom(seat: Seat, { x, y }: Point): Point {
  return seat === 0 ? { x, y } : { x: WORLD.width - x, y: WORLD.height - y };
}

/** Something that moves, as it is seen from a seat. */
export function movingFrom<Thing extends Point & Moving>(seat: Seat, thing: Thing): Thing {
  if (seat === 0) return thing;
  const { x, y } = pointFrom(seat, thing);
  return { ...thing, x, y, previous: pointFrom(seat, thing.previous) };
}

/** A ball as it is seen from a seat. */
export function ballFrom<Thing extends Ball>(seat: Seat, ball: Thing): Thing {
  if (seat === 0) return ball;
  const { direction, hold } = ball;
  const turned = movingFrom(seat, ball);
  turned.direction = { x: 0 - direction.x, y: 0 - direction.y };
  turned.hold = hold && { ...hold, offset: 0 - hold.offset };
  return turned;
}

/** A paddle as it is seen from a seat. */
export function paddleFrom(seat: Seat, paddle: Paddle): Paddle {
  if (seat === 0) return paddle;
  const { x, y } = pointFrom(seat, paddle);
  return {
    ...paddle,
    x,
    y,
    previousX: WORLD.width - paddle.previousX,
    keyVelocity: 0 - paddle.keyVelocity,
  };
}

/** A wall in the middle of the field, as it is seen from a seat. */
export function gridFrom(seat: Seat, grid: Grid): Grid {
  return seat === 0 ? grid : { ...grid, cells: grid.cells.toReversed() };
}
