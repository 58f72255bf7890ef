import { defineMessage, str } from '@lilypad-arcade/cabinet/localize';
import { ALL_BRICKS } from '../rules/content/all-bricks.js';
import { MAX_COLUMNS, MAX_ROWS } from '../rules/limits.js';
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
import { isWritten, type Line } from './lines.js';

/** A row of bricks, and where it was written. */
export interface Row {
  symbols: string;
  line: Line;
  cells: readonly Cell[];
}

const BRICKS: Alphabet = {
  table: ALL_BRICKS,
  refuse: (quoted) =>
    defineMessage(str`${quoted} is not a brick. Use ${listOf(ALL_BRICKS)}, or . for a gap.`),
};
/** Only the campaign's bricks count here, since the others spell titles such as "v1.2" and "=====". */
const PLAIN_ROW = /^[WOCGRBPYS#.]*$/i;
const USUAL_COLUMNS = 13;

/** A title such as "Boss" is spelt in bricks too, so letters alone do not make a row. */
export function looksLikeRow(line: Line): boolean {
  const kinds = typedCells(line)
    .map(({ kind }) => kind)
    .join('');
  return PLAIN_ROW.test(kinds) && (kinds.includes(GAP) || kinds.length === USUAL_COLUMNS);
}

/** The rows of a level's bricks, from the lines that hold them. */
export function readRows(lines: readonly Line[]): Row[] {
  const tabbed = sheetLines(lines);
  const pasted = hasEmptyCells(tabbed.slice(0, MAX_ROWS + 1));
  const rows: Row[] = [];
  for (const line of pasted ? tabbed : lines.filter(isWritten)) {
    rows.push(readRow(line, pasted ? pastedCells(line) : typedCells(line), rows));
  }
  return rows;
}

/**
 * Whether these are a spreadsheet's rows, with cells left empty as gaps. Tabs that are the same in
 * every row, on one side only or around cells that have dots for gaps, are only spacing.
 */
function hasEmptyCells(lines: readonly Line[]): boolean {
  // A character for each cell: `_` if it is empty, `x` for one brick, and `?` for more.
  const shapes = lines.map(({ text }) =>
    text
      .split('\t')
      .map((cell) => ['_', 'x'][Array.from(cell.trim().slice(0, 3)).length] ?? '?')
      .join(''),
  );
  const [first = ''] = shapes;
  if (shapes.some((shape) => shape.length !== first.length || shape.includes('?'))) return false;
  if (shapes.some((shape) => shape !== first) || /x_+x/.test(first)) return true;
  return /^_+xx+_+$/.test(first) && !lines.some(({ text }) => text.includes(GAP));
}

function readRow(line: Line, cells: readonly Cell[], above: readonly Row[]): Row {
  const symbols = symbolsOf(line, cells, BRICKS);
  if (above.length === MAX_ROWS) {
    throw faultIn(
      line,
      defineMessage(str`a level has at most ${MAX_ROWS} {0, plural, one {row} other {rows}}.`),
      cells[0]?.index,
    );
  }
  const extra = cells[MAX_COLUMNS];
  if (extra) {
    throw faultIn(
      line,
      defineMessage(str`a row has at most ${MAX_COLUMNS} {0, plural, one {cell} other {cells}}.`),
      extra.index,
    );
  }
  checkWidth(line, cells, above[0]?.cells.length ?? cells.length);
  return { symbols, line, cells };
}
