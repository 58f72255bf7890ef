import { MAX_COLUMNS, MAX_ROWS } from '../rules/limits.js';
import { faultIn, type Line } from './level-text-error.js';

const GAP = '.';
const NOT_A_CELL = /[^WOCGRBPYSwocgrbpys#.]/u;
const USUAL_COLUMNS = 13;

/** A cell's text, and the index in its line at which it stands. */
interface Cell {
  kind: string;
  index: number;
}

/** Whether a line has anything but spaces. */
export function isWritten({ text }: Line): boolean {
  return /\S/.test(text);
}

/** A title such as "Boss" is spelt in bricks too, so letters alone do not make a row. */
export function looksLikeRow(line: Line): boolean {
  const kinds = kindsOf(typedCells(line));
  return !NOT_A_CELL.test(kinds) && (kinds.includes(GAP) || kinds.length === USUAL_COLUMNS);
}

/** The rows of a level, from the lines below its header. */
export function readRows(lines: readonly Line[]): string[] {
  const block = lines.slice(0, lines.findLastIndex(isWritten) + 1);
  // In a spreadsheet, a line of tabs alone is a row of gaps.
  const tabbed = block.filter((line) => isWritten(line) || line.text.includes('\t'));
  const pasted = hasEmptyCells(tabbed.slice(0, MAX_ROWS + 1));
  const rows: string[] = [];
  for (const line of pasted ? tabbed : block.filter(isWritten)) {
    rows.push(checkRow(line, pasted ? pastedCells(line) : typedCells(line), rows));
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

function pastedCells({ text }: Line): Cell[] {
  return Array.from(text.matchAll(/(?<=^|\t)[^\t]*/g), ({ 0: cell, index }) => ({
    kind: cell.trim() || GAP,
    index,
  }));
}

/** Spaces part cells only if they part them all: in "RR RR" the space may be meant as a gap. */
function typedCells({ text }: Line): Cell[] {
  const cells = /\S\S/.test(text) ? /./gsu : /\S|(?<=\t)\t/g;
  const indent = text.search(/\S/);
  return Array.from(text.trim().matchAll(cells), ({ 0: kind, index }) => ({
    kind,
    index: indent + index,
  }));
}

function checkRow(line: Line, cells: readonly Cell[], above: readonly string[]): string {
  const stray = cells.find(({ kind }) => NOT_A_CELL.test(kind));
  if (stray) {
    const fault =
      stray.kind === '\t' ? 'a tab is not a cell' : `${JSON.stringify(stray.kind)} is not a brick`;
    throw faultIn(
      line,
      `${fault}. Use W O C G R B P Y S, # for gold, or . for a gap.`,
      stray.index,
    );
  }
  if (above.length === MAX_ROWS) {
    throw faultIn(line, `a level has at most ${MAX_ROWS} rows.`, cells[0]?.index);
  }
  const extra = cells[MAX_COLUMNS];
  if (extra) throw faultIn(line, `a row has at most ${MAX_COLUMNS} cells.`, extra.index);
  const width = above[0]?.length ?? cells.length;
  if (cells.length !== width) {
    throw faultIn(
      line,
      `this row has ${cells.length} cells, but the level's first has ${width}.`,
      cells[width]?.index ?? line.text.trimEnd().length,
    );
  }
  return kindsOf(cells).toUpperCase();
}

function kindsOf(cells: readonly Cell[]): string {
  return cells.map(({ kind }) => kind).join('');
}
