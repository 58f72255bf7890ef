import { GAP, rowsOf } from '../levels/layout.js';
import { truncate } from '../levels/lines.js';
import { ALL_BRICKS, isBrickKind } from '../rules/content/all-bricks.js';
import { BONUS_KINDS, isBonusKind } from '../rules/content/bonuses.js';
import { MAX_AUTHOR_LENGTH, MAX_NAME_LENGTH, MAX_ROWS } from '../rules/limits.js';
import type { Round } from '../rules/rounds.js';
import { widthOf } from './cells.js';

// A set of 1,000 levels is mended whenever it is played, so only the odd cells are looked at.
const ODD_BRICKS = anyBut(Object.keys(ALL_BRICKS));
const ODD_BONUSES = anyBut(BONUS_KINDS);

/**
 * A level in a form that can be played and exported. Storage knows no game's format, so a backup can
 * bring in any text. That stays stored as it came, and is mended each time that it is used.
 */
export function mend({ name, author, layout, bonuses }: Round): Round {
  const bricks = mendRows(layout, ODD_BRICKS, isBrickKind);
  const columns = widthOf(bricks);
  const fit = (rows: readonly string[]): string =>
    bricks.map((_, row) => (rows[row] ?? '').slice(0, columns).padEnd(columns, GAP)).join('\n');
  return {
    name: mendText(name, MAX_NAME_LENGTH),
    ...(author && { author: mendText(author, MAX_AUTHOR_LENGTH) }),
    layout: fit(bricks),
    ...(bonuses !== undefined && { bonuses: fit(mendRows(bonuses, ODD_BONUSES, isBonusKind)) }),
  };
}

/** Whether mending changes more than spacing and the case of symbols. */
export function needsMending(level: Round): boolean {
  const tidy = (text: string): string => rowsOf(text.toUpperCase()).join('\n');
  const { name, author, layout, bonuses } = level;
  const tidied = { name, author, layout: tidy(layout), bonuses: bonuses && tidy(bonuses) };
  return !sameRound(mend(level), tidied);
}

/** Whether two levels agree in all that a player sees. */
export function sameRound(first: Round, second: Round): boolean {
  return (
    first.name === second.name &&
    (first.author ?? '') === (second.author ?? '') &&
    first.layout === second.layout &&
    first.bonuses === second.bonuses
  );
}

function anyBut(symbols: readonly string[]): RegExp {
  return new RegExp(`[^${GAP}${symbols.join('').replace(/[\\\]-]/g, '\\$&')}]`, 'gu');
}

function mendRows(text: string, odd: RegExp, isKnown: (symbol: string) => boolean): string[] {
  const mendCell = (cell: string): string =>
    isKnown(cell.toUpperCase()) ? cell.toUpperCase() : GAP;
  return rowsOf(text)
    .slice(0, MAX_ROWS)
    .map((row) => row.replace(odd, mendCell));
}

function mendText(text: string, maxLength: number): string {
  // Half of a surrogate pair cannot be written to a file.
  return truncate(text.replace(/\p{Cs}/gu, '?'), maxLength);
}
