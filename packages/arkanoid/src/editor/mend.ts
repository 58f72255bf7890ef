import { rowsOf } from '../levels/layout.js';
import { MAX_NAME_LENGTH, MAX_ROWS } from '../rules/limits.js';
import type { Round } from '../rules/rounds.js';
import { isBrush } from './brushes.js';
import { gridOf, widthOf } from './painting.js';

/** Storage takes 10,000 characters, and a stroke pads at most a full grid of 486. */
const MAX_PAINTED_LENGTH = 9000;

/**
 * A level in a form that can be played and exported. Storage knows no game's format, so a backup can
 * bring in any text. That stays stored as it came, and is mended each time that it is used.
 */
export function mend({ name, layout }: Round): Round {
  const rows = gridOf(layout).slice(0, MAX_ROWS);
  const length = widthOf(rows);
  const mendRow = (row: string[]): string =>
    Array.from({ length }, (_, column) => {
      const kind = row[column]?.toUpperCase() ?? '.';
      return isBrush(kind) ? kind : '.';
    }).join('');
  return {
    // Half of a surrogate pair cannot be written to a file.
    name: Array.from(name.replace(/\p{Cs}/gu, '?'))
      .slice(0, MAX_NAME_LENGTH)
      .join(''),
    layout: rows.map(mendRow).join('\n'),
  };
}

/** The layout to paint on: the stored one, unless a stroke might take that past what storage holds. */
export function paintable(level: Round): string {
  return level.layout.length > MAX_PAINTED_LENGTH ? mend(level).layout : level.layout;
}

/** Whether mending changes more than spacing and the case of bricks. */
export function needsMending(level: Round): boolean {
  const { name, layout } = mend(level);
  return name !== level.name || layout !== rowsOf(level.layout.toUpperCase()).join('\n');
}
