import { defineMessage, str } from '@lilypad-arcade/cabinet/localize';
import type { BonusKind, BrickKind } from '../rules/index.js';
import { GAP } from './layout.js';
import { faultIn } from './level-text-error.js';
import { isWritten, type Line } from './lines.js';

/** The rows of every grid in LBreakout's format. */
export const ROWS = 18;
/** The cells of every row. Whatever follows them is ignored. */
export const COLUMNS = 14;

/** Our brick for each of LBreakout's. It reads `F` to `K` as it does `f` to `k`. */
// prettier-ignore
export const BRICK_CELLS: Record<string, BrickKind> = {
  d: 'R', e: 'O', f: 'G', g: 'B', h: 'Y', i: 'P', j: 'W', k: 'K',
  F: 'G', G: 'B', H: 'Y', I: 'P', J: 'W', K: 'K',
  a: '1', b: '2', c: '3', v: 'V', x: 'H', y: 'I', z: 'J',
  '*': '*', '!': '!', '#': '=', '@': '@', E: '#',
};

/** Our bonus for each of LBreakout's. */
// prettier-ignore
export const BONUS_CELLS: Record<string, BonusKind> = {
  0: '0', 1: '1', 2: '2', 3: '3', 4: '4', 5: '5',
  '+': 'E', l: 'P', b: 'B', '<': 'S', s: 'C', m: 'M', '*': 'X',
  p: 'L', w: 'W', g: 'G', '}': 'A', '&': 'T', j: 'J',
  '-': 'N', '>': 'Q', f: 'F', d: 'D', c: 'R', '~': 'H', W: 'U', '{': 'Z', '!': 'O',
  '?': 'Y',
};

/** Room for a row with wide spacing. */
const MAX_ROW_LENGTH = 200;

/** The lines that may be rows. LBreakout reads a space as a gap, so enough of them make a row. */
export function rowsAmong(lines: readonly Line[]): Line[] {
  const written = lines.filter(isWritten);
  if (written.length >= ROWS) return written;
  return lines.filter((line) => isWritten(line) || line.text.length >= COLUMNS);
}

/** Whether a line has a whole row of cells, and so is no remark. */
export function isWholeRow(line: Line): boolean {
  const cells = cellsOf(line);
  const isKnown = (cell: string): boolean => cell === GAP || cell in BONUS_CELLS;
  return cells.length === COLUMNS && cells.every(isKnown);
}

/**
 * The grid below a label, in our symbols. As in LBreakout, an unknown cell is a gap, and its line
 * goes to `onLoss`. Blank lines are rows only where that makes the count exact.
 */
export function readGrid(
  label: Line,
  lines: readonly Line[],
  symbols: Record<string, string>,
  onLoss: (line: Line) => void,
): string {
  const rows = lines.length === ROWS ? lines : rowsAmong(lines);
  if (rows.length !== ROWS) {
    throw faultIn(
      label,
      defineMessage(
        str`${ROWS} {0, plural, one {row} other {rows}} must follow this line, not ${rows.length}.`,
      ),
    );
  }
  const read = (row: Line, cell: string): string => {
    if (cell !== GAP && !(cell in symbols) && cell.trim()) onLoss(row);
    return symbols[cell] ?? GAP;
  };
  return rows
    .map((row) => cellsOf(row).map((cell) => read(row, cell)))
    .map((cells) => cells.join('').padEnd(COLUMNS, GAP))
    .join('\n');
}

function cellsOf({ text }: Line): string[] {
  // A word processor makes one character of three dots.
  const row = text.slice(0, MAX_ROW_LENGTH).replaceAll('…', '...');
  // Spaces are gaps, unless the row is whole without them: it is then indented or spaced out.
  const words = row.trim().split(/\s+/);
  const [first = ''] = words;
  const spaced = words.length >= COLUMNS && words.every((word) => word.length === 1);
  return (spaced ? words : Array.from(first.length >= COLUMNS ? first : row)).slice(0, COLUMNS);
}
