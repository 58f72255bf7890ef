import type { Random } from '@lilypad-arcade/engine';
import { clamp, objectInCanvas, type Size } from '@lilypad-arcade/geometry';
import { FROG_DIAMETER } from './shapes.js';
import type { Cell, Lane, Layout, State } from './state.js';
import { createLanes } from './traffic.js';

/** The longest that a side of the world can be, in pixels. */
export const MAX_SIDE = 16_384;

const START: Cell = { column: 0, row: 0 };

/** The row of the top band. */
export function topRow(state: State): number {
  return state.lanes.length + 1;
}

/** The hazard line on a row. The two safe bands have none. */
export function laneOn(state: State, row: number): Lane | undefined {
  return row > 0 ? state.lanes[row - 1] : undefined;
}

/** The pixel at the centre of a column. */
export function columnX(state: Layout, column: number): number {
  return state.originX + column * state.bandHeight;
}

/** The pixel at the centre of a row. */
export function rowY(state: Layout, row: number): number {
  return state.height - (row + 0.5) * state.bandHeight;
}

/** Whether any of the frog would be inside the world on this cell. */
export function canStandOn(state: State, { column, row }: Cell): boolean {
  const { diameter } = state.frog;
  return objectInCanvas(columnX(state, column), rowY(state, row), diameter, state, 'circle');
}

/** Puts the frog on a cell. */
export function placeFrog(state: State, { column, row }: Cell): void {
  const { frog } = state;
  frog.column = column;
  frog.row = row;
  frog.x = columnX(state, column);
  frog.y = rowY(state, row);
}

/** Puts the frog at the centre of the bottom band. The traffic keeps its timing there. */
export function startCrossing(state: State): void {
  state.originX = state.width / 2;
  state.frog.facing = 'up';
  placeFrog(state, START);
}

/**
 * The sure way across begins at the start. If a resize has put that out of reach, it comes to a frog
 * on the bottom band, and the traffic with it.
 */
export function keepStartInReach(state: State): void {
  if (state.frog.row > 0 || canStandOn(state, START)) return;
  state.originX = state.frog.x;
  placeFrog(state, START);
}

/** Lays out a level. */
export function startLevel(state: State, level: number, random: Random): void {
  state.level = level;
  state.lanes = createLanes(level, random);
  state.furthestRow = 0;
  fitBands(state);
  startCrossing(state);
}

/** Rescales the world about its centre, then shifts it just enough to keep the frog inside. */
export function resizeWorld(state: State, size: Size): void {
  const width = clamp(size.width, 1, MAX_SIDE);
  const height = clamp(size.height, 1, MAX_SIDE);
  if (width === state.width && height === state.height) return;

  const bandsFromCentre = (state.frog.x - state.width / 2) / state.bandHeight;
  state.width = width;
  state.height = height;
  fitBands(state);
  const room = Math.max(0, (width - state.frog.diameter) / 2);
  const frogX = width / 2 + clamp(bandsFromCentre * state.bandHeight, -room, room);
  state.originX = frogX - state.frog.column * state.bandHeight;
  placeFrog(state, state.frog);
}

function fitBands(state: State): void {
  state.bandHeight = state.height / (topRow(state) + 1);
  state.frog.diameter = state.bandHeight * FROG_DIAMETER;
}
