import { openCells, unreachableCells } from '../levels/layout.js';
import { ROW_HEIGHT } from '../rules/grid.js';
import { BALL_RADIUS } from '../rules/serve.js';
import { WORLD } from '../rules/state.js';
import { GREATEST_REACH } from '../rules/swarm.js';
import { columnsOf } from './painting.js';

/** The bricks that gold seals off from the ball, numbered row by row. */
export interface Sealed {
  /** The ball can come near enough for its fireflies to burst these. */
  firefliesOnly: number[];
  /** Nothing can break these. */
  unbreakable: number[];
}

/** Sorts the sealed bricks of a layout by whether anything can break them. */
export function sealedBricks(layout: string): Sealed {
  const columns = columnsOf(layout);
  const open = [...openCells(layout)];
  const rowOf = (cell: number): number => Math.floor(cell / columns);
  const columnOf = (cell: number): number => cell - rowOf(cell) * columns;
  // From the edge of a brick to the centre of a ball that is so many cells away.
  const gap = (cells: number, size: number): number =>
    Math.max(0, (Math.abs(cells) - 1) * size + BALL_RADIUS);
  const isNear = (brick: number, ball: number): boolean =>
    Math.hypot(
      gap(columnOf(brick) - columnOf(ball), WORLD.width / columns),
      gap(rowOf(brick) - rowOf(ball), ROW_HEIGHT),
    ) < GREATEST_REACH;

  const sealed: Sealed = { firefliesOnly: [], unbreakable: [] };
  for (const brick of unreachableCells(layout)) {
    sealed[open.some((ball) => isNear(brick, ball)) ? 'firefliesOnly' : 'unbreakable'].push(brick);
  }
  return sealed;
}
