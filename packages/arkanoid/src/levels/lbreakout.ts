import { defineMessage, str } from '@lilypad-arcade/cabinet/localize';
import type { Round } from '../rules/index.js';
import { MAX_AUTHOR_LENGTH, MAX_NAME_LENGTH } from '../rules/limits.js';
import {
  BONUS_CELLS,
  BRICK_CELLS,
  COLUMNS,
  isWholeRow,
  readGrid,
  ROWS,
  rowsAmong,
} from './lbreakout-rows.js';
import { checkLength, checkRoom, faultIn, type LevelTextError } from './level-text-error.js';
import { HEADER, isWritten, linesOf, truncate, type Line } from './lines.js';

/** A label, and the lines between it and the next. */
interface Part {
  kind: (typeof LABELS)[number];
  label: Line;
  lines: Line[];
}

/** The parts of a level, in order. */
const LABELS = ['Level:', 'Bricks:', 'Bonus:'] as const;
const LABEL_OF = new Map(LABELS.map((label) => [label.toLowerCase(), label]));

/** Whether a text has `Bricks:` somewhere below a bare `Level:`, which none in our own format can. */
export function isLBreakout(text: string): boolean {
  const lines = linesOf(text);
  const first = lines.findIndex(isBareHeader);
  return first >= 0 && lines.slice(first).some((line) => kindOf(line) === 'Bricks:');
}

/**
 * Reads a set of LBreakout's, a level at a time. Any fault throws a `LevelTextError` with its line.
 * `onLoss` hears of each unknown cell, and of each name that is cut.
 */
export function* lbreakoutLevels(text: string, onLoss: (line: Line) => void): Generator<Round> {
  checkLength(text.length, true);
  const parts = partsOf(linesOf(text));
  for (const [index, level] of parts.entries()) {
    if (level.kind !== 'Level:') continue;
    checkRoom(index / LABELS.length, level.label);
    if (index === 0) checkCase(text, level.label);
    const [bricks, bonus, next] = parts.slice(index + 1, index + 4);
    if (!bricks || !bonus || (!next && isCutOff(bonus))) throw cutOff(level);
    yield {
      ...readCredits(level, onLoss),
      layout: readGrid(bricks.label, bricks.lines, BRICK_CELLS, onLoss),
      bonuses: readGrid(bonus.label, withoutRemarks(bonus.lines, !next), BONUS_CELLS, onLoss),
    };
  }
}

/** Splits a file at its labels, which must come in order. A version or a title on top is left out. */
function partsOf(lines: readonly Line[]): Part[] {
  const parts: Part[] = [];
  for (const line of lines) {
    const part = parts.at(-1);
    // An author or a name may be anything, even a label. Line numbers are one ahead of indexes.
    const bricks = part?.kind === 'Level:' ? lines[part.label.number + 2] : undefined;
    const isCredit = bricks && line.number < bricks.number && kindOf(bricks) === 'Bricks:';
    const kind = isCredit ? undefined : kindOf(line);
    const expected = LABELS[parts.length % LABELS.length];
    if (!kind) part?.lines.push(line);
    else if (kind === expected && (kind !== 'Level:' || isBareHeader(line))) {
      parts.push({ kind, label: line, lines: [] });
    } else
      throw faultIn(
        line,
        defineMessage(str`a line with just "${expected}" must come before this one.`),
      );
  }
  return parts;
}

function kindOf({ text }: Line): Part['kind'] | undefined {
  if (HEADER.test(text)) return 'Level:';
  return LABEL_OF.get(text.trim().toLowerCase());
}

function isBareHeader({ text }: Line): boolean {
  return HEADER.exec(text)?.[0] === text;
}

/** `e` is an orange brick and `E` a wall, so a file that was put into one case cannot be read. */
function checkCase(text: string, header: Line): void {
  if (!/[a-z]/.test(text) || !/[A-Z]/.test(text)) {
    throw faultIn(
      header,
      defineMessage(str`this file is all in one letter case, but LBreakout's cells need both.`),
    );
  }
}

/** The last of a part's lines is the last of the file, and is empty if a line break ends that. */
function isCutOff({ lines }: Part): boolean {
  const last = rowsAmong(lines)[ROWS - 1];
  return !last || (last === lines.at(-1) && last.text.length < COLUMNS);
}

function cutOff({ label }: Part): LevelTextError {
  return faultIn(
    label,
    defineMessage(str`the file ends in the middle of this level. Complete it, or delete it.`),
  );
}

/** Text may follow a level. One more row may not, as any of them could be the one too many. */
function withoutRemarks(lines: readonly Line[], endsFile: boolean): readonly Line[] {
  const rows = rowsAmong(lines);
  const [grid, extra] = [rows.slice(0, ROWS), rows[ROWS]];
  if (!extra) return endsFile ? grid : lines;
  // LBreakout itself plays a file that has empty rows left over at its end.
  const leftOver = endsFile && /^\.+$/.test(extra.text) && grid.every(isWholeRow);
  return isWholeRow(extra) && !leftOver ? rows : grid;
}

function readCredits(
  { label, lines }: Part,
  onLoss: (line: Line) => void,
): Pick<Round, 'name' | 'author'> {
  const written = lines.filter(isWritten);
  // In a double-spaced file, every other line is blank.
  const spaced =
    lines.length === 5 && written.every(({ number }) => (number - label.number) % 2 === 0);
  let credits = lines.length === 2 ? lines : written;
  if (spaced) credits = lines.filter((_, index) => index % 2 === 1);
  if (credits.length !== 2 && written.length > 0) {
    throw faultIn(
      label,
      defineMessage(str`two lines must follow this one: the author, and then the name.`),
    );
  }
  const author = tidy(credits[0], MAX_AUTHOR_LENGTH, onLoss);
  return { name: tidy(credits[1], MAX_NAME_LENGTH, onLoss), ...(author && { author }) };
}

function tidy(line: Line | undefined, length: number, onLoss: (line: Line) => void): string {
  const words = line?.text.replace(/\p{Cc}/gu, ' ').trim() ?? '';
  const kept = truncate(words, length);
  if (line && kept !== words) onLoss(line);
  return kept.trimEnd();
}
