import type { Box } from '@lilypad-arcade/geometry';

/** The width of a lane, which is also the length of a hop. */
export const LANE_WIDTH = 48;
/** The bank above the homes. */
export const TOP_MARGIN = 20;
/** Rows count upwards, from 0 for the bottom stage to this one. */
export const HOME_ROW = 12;
/** The size of the world. The timer has a strip of its own below the rows. */
export const WORLD = { width: 672, height: TOP_MARGIN + (HOME_ROW + 1) * LANE_WIDTH + 40 };
/** The thickness of each side wall. */
export const WALL_WIDTH = 12;

/** The frog is judged by its body alone: a toe over a line does not count. */
export const FROG_RADIUS = 13;
/** How many ticks a hop lasts. */
export const HOP_TICKS = 8;

/** The height of a row's centre line. */
export function rowY(row: number): number {
  return TOP_MARGIN + (HOME_ROW - row + 0.5) * LANE_WIDTH;
}

/** The row at a height. In mid-hop it is a fraction. */
export function rowAt(y: number): number {
  return (rowY(0) - y) / LANE_WIDTH;
}

/** The bays in the grass, from the left. */
export const HOMES: readonly Box[] = [-6, -3, 0, 3, 6].map((hops) => ({
  x: WORLD.width / 2 + hops * LANE_WIDTH,
  y: rowY(HOME_ROW),
  width: 68,
  height: LANE_WIDTH,
}));
