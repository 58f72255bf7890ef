import { defineMessage, str } from '@lilypad-arcade/cabinet/localize';
import type { Round } from '../rules/index.js';
import { MAX_AUTHOR_LENGTH, MAX_NAME_LENGTH } from '../rules/limits.js';
import { rowsOf } from './layout.js';
import { readBonuses } from './level-text-bonuses.js';
import { checkLength, checkRoom, faultIn, LevelTextError } from './level-text-error.js';
import { looksLikeRow, readRows } from './level-text-rows.js';
import { HEADER, isWritten, linesOf, UNREADABLE, type Line } from './lines.js';

/** A word of the format, which is the same in every language. */
const LEVEL = 'Level:';
const AUTHOR = /^\s*author\s*:\s*/i;
const BONUSES = /^\s*bonus(?:es)?\s*:\s*$/i;

/** Reads the text of some levels. Any fault throws a `LevelTextError` with its line and column. */
export function parseLevels(text: string): Round[] {
  return [...ownLevels(text)];
}

/** The same, a level at a time. */
export function* ownLevels(text: string): Generator<Round> {
  checkLength(text.length, /bonus(?:es)?\s*:/i.test(text));
  const levels: { header: Line; lines: Line[] }[] = [];
  let titled = false;
  for (const line of linesOf(text)) {
    checkLegible(line);
    const level = levels.at(-1);
    if (HEADER.test(line.text)) {
      checkRoom(levels.length, line);
      levels.push({ header: line, lines: [] });
    } else if (level) {
      level.lines.push(line);
    } else if (isWritten(line)) {
      if (titled || looksLikeRow(line)) {
        throw faultIn(
          line,
          defineMessage(str`a level must begin with a line such as "${LEVEL} Its name".`),
        );
      }
      titled = true;
    }
  }

  if (levels.length === 0) {
    const reason = defineMessage(
      str`there is no level here. Each begins with a line such as "${LEVEL} Its name".`,
    );
    throw new LevelTextError(reason, { line: 1, column: 1 });
  }
  for (const { header, lines } of levels) yield readLevel(header, lines);
}

/** Writes levels as the text that `parseLevels` reads. */
export function formatLevels(rounds: readonly Round[]): string {
  return rounds
    .map(({ name, author, layout, bonuses }) => {
      const lines = [
        labelled('Level', name),
        ...(author?.trim() ? [labelled('Author', author)] : []),
        ...rowsOf(layout),
        ...(bonuses === undefined ? [] : ['Bonuses:', ...rowsOf(bonuses)]),
      ];
      return `${lines.join('\n')}\n`;
    })
    .join('\n');
}

function labelled(label: string, text: string): string {
  return `${label}: ${text.replace(/[\r\n]+/g, ' ').replaceAll(UNREADABLE, '?')}`.trim();
}

function readLevel(header: Line, lines: readonly Line[]): Round {
  const name = readName(header, HEADER, MAX_NAME_LENGTH);
  const first = lines.find(isWritten);
  const credit = first && AUTHOR.test(first.text) ? first : undefined;
  const author = credit && readName(credit, AUTHOR, MAX_AUTHOR_LENGTH);
  const grids = credit ? lines.slice(lines.indexOf(credit) + 1) : lines;
  const stray = grids.find(({ text }) => AUTHOR.test(text));
  if (stray)
    throw faultIn(stray, defineMessage(str`a level has one author, on the line below its name.`));

  const label = grids.find(({ text }) => BONUSES.test(text));
  const end = label ? grids.indexOf(label) : grids.length;
  const rows = readRows(grids.slice(0, end));
  if (rows.length === 0) throw faultIn(header, defineMessage(str`this level has no rows.`));
  return {
    name,
    ...(author && { author }),
    layout: rows.map(({ symbols }) => symbols).join('\n'),
    ...(label && { bonuses: readBonuses(label, grids.slice(end + 1), rows).join('\n') }),
  };
}

function checkLegible(line: Line): void {
  const index = line.text.indexOf(UNREADABLE);
  if (index >= 0)
    throw faultIn(line, defineMessage(str`this is not UTF-8 text. Save the file as UTF-8.`), index);
}

function readName(line: Line, label: RegExp, length: number): string {
  const rest = line.text.replace(label, '');
  const name = rest.trimEnd();
  if (Array.from(name).length <= length) return name;
  const index = line.text.length - rest.length;
  throw faultIn(
    line,
    defineMessage(
      str`a name has at most ${length} {0, plural, one {character} other {characters}}.`,
    ),
    index,
  );
}
