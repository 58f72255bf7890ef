import type { Brush } from './brushes.js';

/** A place on the board, counted from 0. */
export interface Cell {
  row: number;
  column: number;
}

const NEW_COLUMNS = 13;

/** The rows of a layout. */
export function rowsOf(layout: string): string[] {
  return layout.trim().split(/\s+/);
}

/** How many cells wide a layout is. */
export function columnsOf(layout: string): number {
  return rowsOf(layout)[0]?.length ?? 0;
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
  const rows = rowsOf(layout);
  if (cells.every(({ row, column }) => (rows[row]?.[column] ?? '.') === brush)) return layout;
  const empty = emptyLayout(columnsOf(layout));
  for (const { row, column } of cells) {
    while (rows.length < row) rows.push(empty);
    const before = rows[row] ?? empty;
    rows[row] = before.slice(0, column) + brush + before.slice(column + 1);
  }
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
