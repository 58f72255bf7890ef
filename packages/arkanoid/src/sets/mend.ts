import { GAP, rowsOf } from '../levels/layout.js';
import { truncate } from '../levels/lines.js';
import { isBrickKind } from '../rules/content/all-bricks.js';
import { isBonusKind } from '../rules/content/bonuses.js';
import { MAX_AUTHOR_LENGTH, MAX_NAME_LENGTH, MAX_ROWS } from '../rules/limits.js';
import type { Round } from '../rules/rounds.js';
import { gridOf, gridText, symbolAt, widthOf, type SymbolGrid } from './cells.js';

/**
 * A level in a form that can be played and exported. Storage knows no game's format, so a backup can
 * bring in any text. That stays stored as it came, and is mended each time that it is used.
 */
export function mend({ name, author, layout, bonuses }: Round): Round {
  const bricks = gridOf(layout).slice(0, MAX_ROWS);
  const mendGrid = (grid: SymbolGrid, isKnown: (symbol: string) => boolean): string =>
    gridText(bricks.length, widthOf(bricks), (cell) => {
      const symbol = symbolAt(grid, cell).toUpperCase();
      return isKnown(symbol) ? symbol : GAP;
    });
  return {
    name: mendText(name, MAX_NAME_LENGTH),
    ...(author && { author: mendText(author, MAX_AUTHOR_LENGTH) }),
    layout: mendGrid(bricks, isBrickKind),
    ...(bonuses !== undefined && { bonuses: mendGrid(gridOf(bonuses), isBonusKind) }),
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

function mendText(text: string, maxLength: number): string {
  // Half of a surrogate pair cannot be written to a file.
  return truncate(text.replace(/\p{Cs}/gu, '?'), maxLength);
}
