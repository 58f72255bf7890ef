import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { circleOverlapsBox } from '@lilypad-arcade/geometry';
import type { BrickAt } from '../context.js';
import { cellBox } from '../grid.js';
import type { BrickKind } from '../state.js';
import type { Play } from './effect.js';
import { neighboursOf } from './neighbours.js';

const HEAL_TICKS = 4 * TICKS_PER_SECOND;
/** No brick grows this near to a ball, so none can pinch one against another. */
const CLEARANCE = 1;

/** Undoes one hit on a brick each time that it has been left alone for long enough. */
export function heal({ state, context }: Play, { brick, cell }: BrickAt): void {
  if (brick.damage === 0) return;
  brick.restTicks = ((brick.restTicks ?? 0) + 1) % HEAL_TICKS;
  if (brick.restTicks > 0) return;
  brick.damage--;
  context.emit({ type: 'heal', ...cellBox(state.grid, cell) });
}

/** Fills the empty neighbours of a cell with bricks of one hit, except under a ball. */
export function sow(play: Play, centre: number, kind: BrickKind): void {
  for (const cell of neighboursOf(play.state.grid, centre)) growBrick(play, cell, kind);
}

/** Grows a brick of one hit in a cell, if neither a brick nor a ball is there. */
export function growBrick(
  { state: { grid, balls }, context }: Play,
  cell: number,
  kind: BrickKind,
): void {
  const box = cellBox(grid, cell);
  const isUnderBall = balls.some(({ x, y, radius }) =>
    circleOverlapsBox({ x, y, radius: radius + CLEARANCE }, box),
  );
  if (grid.cells[cell] || isUnderBall) return;
  grid.cells[cell] = { kind, damage: 0, strength: 1 };
  grid.remaining++;
  context.emit({ type: 'grow', ...box });
}
