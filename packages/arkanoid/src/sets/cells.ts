import { GAP, rowsOf } from '../levels/layout.js';
import { MAX_COLUMNS, MAX_ROWS } from '../rules/limits.js';

/** A place on the board, counted from 0. */
export interface Cell {
  row: number;
  column: number;
}

/** The symbols of a level's bricks or bonuses, row by row. */
export type SymbolGrid = readonly (readonly string[])[];

const NEW_COLUMNS = 13;

/** The cells of a level's bricks or bonuses, row by row. */
export function gridOf(text = ''): string[][] {
  return rowsOf(text).map((row) => Array.from(row));
}

/** What is in a cell. Beyond the grid there are gaps. */
export function symbolAt(grid: SymbolGrid, { row, column }: Cell): string {
  return grid[row]?.[column] ?? GAP;
}

/** How many cells wide a layout is. */
export function columnsOf(layout: string): number {
  return widthOf(gridOf(layout));
}

/** The columns that the board has for a grid: as many as its longest row, within the limit. */
export function widthOf(grid: readonly ArrayLike<string>[]): number {
  const longest = Math.max(...grid.slice(0, MAX_ROWS).map((line) => line.length));
  return Math.min(longest, MAX_COLUMNS) || NEW_COLUMNS;
}

/** The text of a grid of this size, with what `at` gives for each cell. */
export function gridText(rows: number, columns: number, at: (cell: Cell) => string): string {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_cell, column) => at({ row, column })).join(''),
  ).join('\n');
}

/** A layout with no bricks. */
export function emptyLayout(columns = NEW_COLUMNS): string {
  return GAP.repeat(columns);
}

/** Whether some rows hold nothing but gaps. */
export function isBlank(text = ''): boolean {
  return text.replaceAll(GAP, '').trim() === '';
}

/** The cell that faces this one across the middle. */
export function mirrored({ row, column }: Cell, columns: number): Cell {
  return { row, column: columns - 1 - column };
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
