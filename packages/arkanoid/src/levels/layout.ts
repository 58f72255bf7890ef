import { ALL_BRICKS, isBrickKind } from '../rules/content/all-bricks.js';
import { rowsOf } from '../rules/grid.js';

export { rowsOf };

/** A cell with no brick, or no bonus. */
export const GAP = '.';

/** Whether a layout has anything but walls and gaps. */
export function hasBreakable(layout: string): boolean {
  for (const symbol of layout) if (isBreakable(symbol)) return true;
  return false;
}

/** The cells that a ball can get to, numbered row by row. A corner is no gap to it. */
export function openCells(layout: string): Set<number> {
  const rows = rowsOf(layout);
  const cells = rows.join('');
  const columns = cells.length / rows.length;
  // The open space above the grid is row -1, and the ball comes from the row below it.
  const reached = new Set([cells.length]);
  for (const cell of reached) {
    const column = (cell + columns) % columns;
    const neighbours = [cell - columns, cell + columns];
    if (column > 0) neighbours.push(cell - 1);
    if (column < columns - 1) neighbours.push(cell + 1);
    for (const next of neighbours) {
      if (next >= -columns && next < cells.length + columns && !isWall(cells[next]))
        reached.add(next);
    }
  }
  return reached;
}

/** The breakable bricks that walls seal off from the ball, numbered row by row. */
export function unreachableCells(layout: string): number[] {
  const reached = openCells(layout);
  return Array.from(rowsOf(layout).join('')).flatMap((kind, cell) =>
    isBreakable(kind) && !reached.has(cell) ? cell : [],
  );
}

/** Whether a symbol is that of a brick that must be cleared. */
export function isBreakable(symbol: string): boolean {
  return isBrickKind(symbol) && ALL_BRICKS[symbol].breakable;
}

/** A wall that an energy ball breaks counts too, since the player may never get one. */
function isWall(symbol: string = GAP): boolean {
  return isBrickKind(symbol) && !ALL_BRICKS[symbol].breakable;
}
