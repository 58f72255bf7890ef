import { formatList, msg, str } from '@lilypad-arcade/cabinet/localize';
import { GAP } from '../levels/layout.js';
import { columnsOf, gridOf, symbolAt, type Cell } from '../sets/cells.js';
import { holdsBonus, nameOf, type Brush } from './brushes.js';
import type { Layers } from './painting.js';
import type { Sealed } from './reach.js';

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
