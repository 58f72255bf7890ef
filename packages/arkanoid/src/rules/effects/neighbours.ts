import type { Grid } from '../state.js';

/** The cells that touch this one by a side or a corner: 8, or fewer at an edge. */
export function neighboursOf({ columns, rows }: Grid, cell: number): number[] {
  const [column, row] = [cell % columns, Math.floor(cell / columns)];
  const cells: number[] = [];
  for (let y = Math.max(row - 1, 0); y <= Math.min(row + 1, rows - 1); y++) {
    for (let x = Math.max(column - 1, 0); x <= Math.min(column + 1, columns - 1); x++) {
      if (x !== column || y !== row) cells.push(y * columns + x);
    }
  }
  return cells;
}
