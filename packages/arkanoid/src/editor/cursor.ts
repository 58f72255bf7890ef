import { clamp } from '@lilypad-arcade/geometry';
import { MAX_ROWS } from '../rules/limits.js';
import { lineBetween, type Cell } from '../sets/cells.js';

/** A move over the board, in cells. */
export type Move = readonly [down: number, across: number];

/** The cell that keys and a gamepad act on. It stays on the board, also when that narrows. */
export class Cursor {
  #cell: Cell = { row: 0, column: 0 };
  readonly #columns: () => number;

  constructor(columns: () => number) {
    this.#columns = columns;
  }

  get cell(): Cell {
    const { row, column } = this.#cell;
    return { row: clamp(row, 0, MAX_ROWS - 1), column: clamp(column, 0, this.#columns() - 1) };
  }

  set cell(cell: Cell) {
    this.#cell = cell;
  }

  /** Returns the cells on its way, with both ends. At an edge, that is just one. */
  move([down, across]: Move): Cell[] {
    const from = this.cell;
    this.#cell = { row: from.row + down, column: from.column + across };
    return lineBetween(from, this.cell);
  }
}
