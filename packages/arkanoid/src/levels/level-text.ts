import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { Round } from '../rules/index.js';
import { MAX_LEVELS, MAX_NAME_LENGTH } from '../rules/limits.js';
import { rowsOf } from './layout.js';
import { faultIn, LevelTextError, type Line } from './level-text-error.js';
import { isWritten, looksLikeRow, readRows } from './level-text-rows.js';

export { LevelTextError };

const MAX_CHARACTERS = 1_000_000;
/** No two neighbouring parts can match the same spaces, which would take quadratic time. */
const HEADER = /^\s*level\s*(?:\d+\s*)?:\s*/i;
/** What decoding leaves in place of bytes that are not text. */
const UNREADABLE = '\uFFFD';

/** Reads a file of levels in UTF-8 or UTF-16. Any fault throws a `LevelTextError`. */
export async function readLevelFile(file: Blob): Promise<Round[]> {
  // In UTF-16 a character takes two bytes, and so does the byte order mark.
  checkLength(file.size / 2 - 1);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new LevelTextError('The file cannot be read. It may have been moved or changed.');
  });
  return parseLevels(legacyHookDecode(bytes));
}

/** Reads the text of some levels. Any fault throws a `LevelTextError` with its line and column. */
export function parseLevels(text: string): Round[] {
  checkLength(text.length);
  const levels: { header: Line; name: string; lines: Line[] }[] = [];
  let titled = false;
  for (const line of linesOf(text)) {
    const nameIndex = HEADER.exec(line.text)?.[0].length;
    const level = levels.at(-1);
    if (nameIndex !== undefined) {
      if (levels.length === MAX_LEVELS) throw faultIn(line, 'a set holds at most 1,000 levels.');
      levels.push({ header: line, name: readName(line, nameIndex), lines: [] });
    } else if (level) {
      level.lines.push(line);
    } else if (isWritten(line)) {
      if (titled || looksLikeRow(line)) {
        throw faultIn(line, 'a level must begin with a line such as "Level: Its name".');
      }
      titled = true;
    }
  }

  if (levels.length === 0) {
    const reason = 'there is no level here. Each begins with a line such as "Level: Its name".';
    throw new LevelTextError(reason, { line: 1, column: 1 });
  }
  return levels.map(({ header, name, lines }) => {
    if (!lines.some(isWritten)) throw faultIn(header, 'this level has no rows.');
    return { name, layout: readRows(lines).join('\n') };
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

function checkLength(characters: number): void {
  if (characters > MAX_CHARACTERS)
    throw new LevelTextError('This is over the limit of 1 MB for a set of levels.');
}

function* linesOf(whole: string): Generator<Line> {
  for (const [index, text] of whole.split(/\r\n?|\n/).entries()) {
    const line = { text, number: index + 1 };
    if (text.includes(UNREADABLE)) {
      const reason = 'this is not UTF-8 text. Save the file as UTF-8.';
      throw faultIn(line, reason, text.indexOf(UNREADABLE));
    }
    yield line;
  }
}

function readName(header: Line, index: number): string {
  const name = header.text.slice(index).trimEnd();
  if (Array.from(name).length <= MAX_NAME_LENGTH) return name;
  throw faultIn(header, `a name has at most ${MAX_NAME_LENGTH} characters.`, index);
}
