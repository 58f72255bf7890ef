import type { Seat } from '@lilypad-arcade/engine';
import type { Layout, State } from '../rules/state.js';
import { FINISH_ROW, MAX_COLUMN, STRETCH_ROWS } from '../rules/versus/course.js';
import { ROWS_IN_SIGHT } from '../rules/versus/scroll.js';
import { stretchAsLevel } from '../rules/versus/seat.js';
import type { MatchState } from '../rules/versus/state.js';

/** The banner takes one band at the top of the screen. */
const BANDS = ROWS_IN_SIGHT + 1;

/**
 * The course in pixels, with the row `scroll` at the bottom of the screen. Bands are as large as leaves
 * every column and both frogs in sight. A taller screen shows more rows, and a wider one more traffic.
 */
export function layoutOf({ width, height }: MatchState, scroll: number): Layout {
  const bandHeight = Math.min(height / BANDS, width / (2 * MAX_COLUMN + 1));
  return { width, height: height + scroll * bandHeight, bandHeight, originX: width / 2 };
}

/** Each frog's stretch as a one-player level, in its place on the course. */
export function levelsOf(match: MatchState, layout: Layout): [State, State] {
  const levelOf = (player: Seat): State => {
    const islandRow = match.players[player].island * STRETCH_ROWS;
    return stretchAsLevel(match, player, {
      ...layout,
      height: layout.height - islandRow * layout.bandHeight,
    });
  };
  return [levelOf(0), levelOf(1)];
}

/** The rows of the course that are on the screen, lowest first. */
export function rowsInSight({ height, bandHeight }: Layout, scroll: number): number[] {
  const lowest = Math.floor(scroll);
  const highest = Math.min(Math.floor(height / bandHeight), FINISH_ROW);
  return Array.from({ length: highest - lowest + 1 }, (_, index) => lowest + index);
}
