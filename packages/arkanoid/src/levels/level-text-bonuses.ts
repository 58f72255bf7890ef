import { defineMessage, str } from '@lilypad-arcade/cabinet/localize';
import { BONUSES } from '../rules/content/bonuses.js';
import { GAP } from './layout.js';
import {
  checkWidth,
  listOf,
  pastedCells,
  sheetLines,
  symbolsOf,
  typedCells,
  type Alphabet,
  type Cell,
} from './level-text-cells.js';
import { faultIn } from './level-text-error.js';
import type { Row } from './level-text-rows.js';
import { isWritten, type Line } from './lines.js';

const ALPHABET: Alphabet = {
  table: BONUSES,
  refuse: (quoted) =>
    defineMessage(str`${quoted} is not a bonus. Use ${listOf(BONUSES)}, or . for none.`),
};

/** The rows of a level's bonuses, from the lines below their label. They match its bricks' rows. */
export function readBonuses(label: Line, lines: readonly Line[], bricks: readonly Row[]): string[] {
  const [model] = bricks;
  if (!model) return [];
  const width = model.cells.length;
  const tabbed = sheetLines(lines);
  const pasted = isPasted(label, tabbed, model);
  const rows = (pasted ? tabbed : lines.filter(isWritten)).map((line, index) => {
    if (index === bricks.length)
      throw faultIn(line, defineMessage(str`this row of bonuses has no row of bricks.`));
    const cells = pasted ? cellsBelow(model, line) : typedCells(line);
    const symbols = symbolsOf(line, cells, ALPHABET);
    checkWidth(line, cells, width);
    return symbols;
  });
  // A spreadsheet leaves out the empty rows at its end, but not those that have dots.
  const dotted = tabbed.some(({ text }) => text.includes(GAP));
  if (rows.length < bricks.length && (dotted || !pasted)) {
    throw faultIn(label, defineMessage(str`the bonuses must have as many rows as the bricks.`));
  }
  return bricks.map((_, index) => rows[index] ?? GAP.repeat(width));
}

/** Whether the bonuses are in the same spreadsheet as the bricks, with cells left empty for none. */
function isPasted(label: Line, lines: readonly Line[], model: Row): boolean {
  const count = pastedCells(model.line).length;
  const fits = (line: Line): boolean => {
    const cells = pastedCells(line);
    return cells.length === count && cells.every(({ kind }) => kind.length === 1);
  };
  if (count === 1 || !fits(model.line) || !lines.every(fits)) return false;
  return lines.length > 0 || label.text.includes('\t');
}

/** The cells of a spreadsheet's row that are in the same columns as the bricks. */
function cellsBelow({ line: above, cells: bricks }: Row, line: Line): Cell[] {
  const first = above.text.slice(0, bricks[0]?.index).split('\t').length - 1;
  const cells = pastedCells(line);
  const below = cells.splice(first, bricks.length);
  const stray = cells.find(({ kind }) => kind !== GAP);
  if (stray)
    throw faultIn(
      line,
      defineMessage(str`this bonus is outside the columns of the bricks.`),
      stray.index,
    );
  return below;
}
