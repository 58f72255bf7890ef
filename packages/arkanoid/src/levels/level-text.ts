import type { Round } from '../rules/index.js';
import { rowsOf } from './layout.js';
import { MAX_COLUMNS, MAX_LEVELS, MAX_NAME_LENGTH, MAX_ROWS } from '../rules/limits.js';

const MAX_BYTES = 1_000_000;
const HEADER = /^level\s*\d*\s*:\s*(.*)$/is;
const NOT_A_CELL = /[^WOCGRBPYSwocgrbpys#.]/u;
/** What decoding leaves in place of bytes that are not UTF-8. */
const UNREADABLE = '\uFFFD';
const USUAL_COLUMNS = 13;

/** A fault in the text of some levels. */
export class LevelTextError extends Error {
  override readonly name = 'LevelTextError';
  /** What is wrong, without where. */
  readonly reason: string;

  constructor(reason: string, place?: { line: number; column: number }) {
    super(place ? `Line ${place.line}, column ${place.column}: ${reason}` : reason);
    this.reason = reason;
  }
}

/** A line that is not blank, without the spaces around it. */
interface Line {
  text: string;
  fault: (reason: string, index?: number) => LevelTextError;
}

/** Reads a file of levels. Any fault throws a `LevelTextError`. */
export async function readLevelFile(file: Blob): Promise<Round[]> {
  checkSize(file.size);
  return parseLevels(await file.text());
}

/** Reads the text of some levels. Any fault throws a `LevelTextError` with its line and column. */
export function parseLevels(text: string): Round[] {
  checkSize(text.length);
  const levels: { header: Line; name: string; rows: string[] }[] = [];
  let first = true;
  for (const line of linesOf(text)) {
    const name = HEADER.exec(line.text)?.[1];
    const level = levels.at(-1);
    if (name !== undefined) {
      if (levels.length === MAX_LEVELS) throw line.fault('a set holds at most 1,000 levels.');
      levels.push({ header: line, name: checkName(name, line), rows: [] });
    } else if (level) {
      level.rows.push(checkRow(line, level.rows));
    } else if (!first || looksLikeRow(line.text)) {
      throw line.fault('a level must begin with a line such as "Level: Its name".');
    }
    first = false;
  }

  if (levels.length === 0) {
    const reason = 'there is no level here. Each begins with a line such as "Level: Its name".';
    throw new LevelTextError(reason, { line: 1, column: 1 });
  }
  return levels.map(({ header, name, rows }) => {
    if (rows.length === 0) throw header.fault('this level has no rows.');
    return { name, layout: rows.join('\n') };
  });
}

/** Writes levels as the text that `parseLevels` reads. */
export function formatLevels(rounds: readonly Round[]): string {
  return rounds
    .map(({ name, layout }) => {
      const oneLine = name.replace(/[\r\n]+/g, ' ').replaceAll(UNREADABLE, '?');
      return `${[`Level: ${oneLine}`.trim(), ...rowsOf(layout)].join('\n')}\n`;
    })
    .join('\n');
}

function checkSize(size: number): void {
  if (size > MAX_BYTES)
    throw new LevelTextError('This is over the limit of 1 MB for a set of levels.');
}

function* linesOf(text: string): Generator<Line> {
  for (const [index, whole] of text.split(/\r\n?|\n/).entries()) {
    const trimmed = whole.trim();
    if (trimmed === '') continue;
    const indent = whole.indexOf(trimmed);
    const fault: Line['fault'] = (reason, at = 0) =>
      new LevelTextError(reason, { line: index + 1, column: indent + at + 1 });
    if (trimmed.includes(UNREADABLE)) {
      throw fault('this is not UTF-8 text. Save the file as UTF-8.', trimmed.indexOf(UNREADABLE));
    }
    yield { text: trimmed, fault };
  }
}

/** A title such as "Boss" is spelt in bricks too, so letters alone do not make a row. */
function looksLikeRow(text: string): boolean {
  return !NOT_A_CELL.test(text) && (text.includes('.') || text.length === USUAL_COLUMNS);
}

function checkName(name: string, line: Line): string {
  if (Array.from(name).length <= MAX_NAME_LENGTH) return name;
  throw line.fault(
    `a name has at most ${MAX_NAME_LENGTH} characters.`,
    line.text.length - name.length,
  );
}

function checkRow({ text, fault }: Line, above: readonly string[]): string {
  const stray = NOT_A_CELL.exec(text);
  if (stray) {
    throw fault(
      `${JSON.stringify(stray[0])} is not a brick. Use W O C G R B P Y S, # for gold, or . for a gap.`,
      stray.index,
    );
  }
  if (above.length === MAX_ROWS) throw fault(`a level has at most ${MAX_ROWS} rows.`);
  if (text.length > MAX_COLUMNS)
    throw fault(`a row has at most ${MAX_COLUMNS} cells.`, MAX_COLUMNS);
  const width = above[0]?.length ?? text.length;
  if (text.length !== width) {
    throw fault(
      `this row has ${text.length} cells, but the level's first has ${width}.`,
      Math.min(width, text.length),
    );
  }
  return text.toUpperCase();
}
