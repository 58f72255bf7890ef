import { formatList, msg, str } from '@lilypad-arcade/cabinet/localize';
import { clamp } from '@lilypad-arcade/geometry';
import { GAP } from '../levels/layout.js';
import { MAX_ROWS } from '../rules/limits.js';
import { columnsOf, gridOf, lineBetween, symbolAt, type Cell } from '../sets/cells.js';
import { holdsBonus, nameOf, type Brush } from './brushes.js';
import type { Layers } from './painting.js';
import type { Sealed } from './reach.js';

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

/** What is in a cell, and why the brush cannot paint it, if it cannot. */
export function describeCell(level: Layers, cell: Cell, sealed: Sealed, brush: Brush): string {
  const brick = symbolAt(gridOf(level.layout), cell);
  const bonus = nameOf({ layer: 'bonuses', symbol: symbolAt(gridOf(level.bonuses), cell) });
  const index = cell.row * columnsOf(level.layout) + cell.column;
  const refused = brush.layer === 'bonuses' && brush.symbol !== GAP && !holdsBonus(brick);
  const facts = [
    nameOf({ layer: 'layout', symbol: brick }) ??
      msg('empty', { desc: 'Said of a cell of the board' }),
    bonus &&
      msg(str`drops ${bonus}`, { desc: 'Said of a brick. The value is the name of a bonus' }),
    sealed.far.includes(index) && msg('out of reach', { desc: 'Said of a brick' }),
    sealed.near.includes(index) &&
      msg('for fireflies only', { desc: 'Said of a brick that the ball cannot reach' }),
    refused && msg('takes no bonus', { desc: 'Said of a cell of the board' }),
  ];
  const content = formatList(
    facts.flatMap((fact) => fact || []),
    { style: 'narrow' },
  );
  return msg(str`Row ${cell.row + 1}, column ${cell.column + 1}: ${content}`);
}
