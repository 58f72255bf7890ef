import { rowsOf } from '../levels/layout.js';
import { MAX_COLUMNS, MAX_ROWS } from '../rules/limits.js';
import type { Brush } from './brushes.js';

/** A place on the board, counted from 0. */
export interface Cell {
  row: number;
  column: number;
}

const NEW_COLUMNS = 13;

/** The cells of a layout, row by row. */
export function gridOf(layout: string): string[][] {
  return rowsOf(layout).map((row) => Array.from(row));
}

/** How many cells wide a layout is. */
export function columnsOf(layout: string): number {
  return widthOf(gridOf(layout));
}

/** The columns that the board has for a grid: as many as its longest row, within the limit. */
export function widthOf(grid: readonly string[][]): number {
  const longest = Math.max(...grid.slice(0, MAX_ROWS).map((line) => line.length));
  return Math.min(longest, MAX_COLUMNS) || NEW_COLUMNS;
}

/** A layout with no bricks. */
export function emptyLayout(columns = NEW_COLUMNS): string {
  return '.'.repeat(columns);
}

/** The cell that faces this one across the middle. */
export function mirrored({ row, column }: Cell, columns: number): Cell {
  return { row, column: columns - 1 - column };
}

/** Paints cells. The layout ends at its lowest brick, and is returned as it is if nothing changes. */
export function paint(layout: string, cells: readonly Cell[], brush: Brush): string {
  return withCells(
    layout,
    cells.map((cell) => ({ ...cell, kind: brush })),
  );
}

/** Takes back the change from `before` to `after`, in those cells that have not changed again. */
export function revertCells(layout: string, before: string, after: string): string {
  if (layout === after) return before;
  const [now, old, changed] = [gridOf(layout), gridOf(before), gridOf(after)];
  const cells = (old.length > changed.length ? old : changed).flatMap((line, row) =>
    line.map((_, column) => ({ row, column })),
  );
  return withCells(
    layout,
    cells
      .filter((cell) => kindAt(now, cell) === kindAt(changed, cell))
      .map((cell) => ({ ...cell, kind: kindAt(old, cell) })),
  );
}

function kindAt(grid: readonly string[][], { row, column }: Cell): string {
  return grid[row]?.[column] ?? '.';
}

/** Other cells stay as they are, even in a layout that needs mending. */
function withCells(layout: string, cells: readonly (Cell & { kind: string })[]): string {
  const grid = gridOf(layout);
  const changes = cells.filter((cell) => kindAt(grid, cell) !== cell.kind);
  if (changes.length === 0) return layout;
  const width = widthOf(grid);
  const empty = emptyLayout(width);
  for (const { row, column, kind } of changes) {
    while (grid.length <= row) grid.push([]);
    const line = grid[row] ?? [];
    while (line.length < Math.max(column, width)) line.push('.');
    line[column] = kind;
  }
  const rows = grid.map((line) => line.join('') || empty);
  while (rows.length > 1 && rows.at(-1) === empty) rows.pop();
  return rows.join('\n');
}

/** An unbroken line of cells, with both ends: a fast pointer reports only a few of them. */
export function lineBetween(from: Cell, to: Cell): Cell[] {
  const down = to.row - from.row;
  const across = to.column - from.column;
  const steps = Math.max(Math.abs(down), Math.abs(across));
  if (steps === 0) return [to];
  return Array.from({ length: steps + 1 }, (_, step) => ({
    row: from.row + Math.round((down * step) / steps),
    column: from.column + Math.round((across * step) / steps),
  }));
}
