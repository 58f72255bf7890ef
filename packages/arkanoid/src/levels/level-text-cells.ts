import { defineMessage, str } from '@lilypad-arcade/cabinet/localize';
import { GAP } from './layout.js';
import { faultIn, type Reason } from './level-text-error.js';
import { isWritten, type Line } from './lines.js';

/** A cell's text, and the index in its line at which it stands. */
export interface Cell {
  kind: string;
  index: number;
}

/** The symbols that a grid may hold. */
export interface Alphabet {
  /** A table with a key for each. */
  table: object;
  /** What to tell someone who wrote another. */
  refuse(quoted: string): Reason;
}

/** The lines of a spreadsheet, down to the last that is written. One of tabs alone is a row of gaps. */
export function sheetLines(lines: readonly Line[]): Line[] {
  return lines
    .slice(0, lines.findLastIndex(isWritten) + 1)
    .filter((line) => isWritten(line) || line.text.includes('\t'));
}

/** The cells of a spreadsheet's row, in which an empty one is a gap. */
export function pastedCells({ text }: Line): Cell[] {
  return Array.from(text.matchAll(/(?<=^|\t)[^\t]*/g), ({ 0: cell, index }) => ({
    kind: cell.trim() || GAP,
    index,
  }));
}

/** Spaces part cells only if they part them all: in "RR RR" the space may be meant as a gap. */
export function typedCells({ text }: Line): Cell[] {
  const cells = /\S\S/.test(text) ? /./gsu : /\S|(?<=\t)\t/g;
  const indent = text.search(/\S/);
  return Array.from(text.trim().matchAll(cells), ({ 0: kind, index }) => ({
    kind,
    index: indent + index,
  }));
}

/** The symbols of some cells, in capitals. Any that is not in the alphabet throws. */
export function symbolsOf(line: Line, cells: readonly Cell[], alphabet: Alphabet): string {
  return cells
    .map(({ kind, index }) => {
      // Some other letters, such as the dotless i, have a Latin capital too.
      const symbol = /[a-z]/.test(kind) ? kind.toUpperCase() : kind;
      if (symbol === GAP || Object.hasOwn(alphabet.table, symbol)) return symbol;
      const reason =
        kind === '\t'
          ? defineMessage(str`a tab is not a cell. Use . for a gap.`)
          : alphabet.refuse(JSON.stringify(kind));
      throw faultIn(line, reason, index);
    })
    .join('');
}

/** The symbols of an alphabet's table, for a message. */
export function listOf(table: object): string {
  return Object.keys(table).join(' ');
}

/** Refuses a row that is not as wide as the first of its level. */
export function checkWidth(line: Line, cells: readonly Cell[], width: number): void {
  if (cells.length === width) return;
  throw faultIn(
    line,
    defineMessage(
      str`this row has ${cells.length} {0, plural, one {cell} other {cells}}, but the level's first has ${width}.`,
    ),
    cells[width]?.index ?? line.text.trimEnd().length,
  );
}
