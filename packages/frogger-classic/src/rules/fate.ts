import { boxContainsCircle, circleOverlapsBox, type Circle } from '@lilypad-arcade/geometry';
import { travel, wrap } from './lanes.js';
import type { Fate, State } from './state.js';
import { FROG_RADIUS, HOMES, rowAt, rowY, WALL_WIDTH, WORLD } from './world.js';

/** Hit boxes lie inside the pictures, rounded corners and all, so a near miss is a miss. */
const HIT_HEIGHT = 24;
const HIT_INSET = 3;

/**
 * What becomes of a frog in the air at a place: only walls and vehicles reach it. `ticksAhead`
 * looks into the future as a player would, so the bot judges by these very rules.
 */
export function fateInAir(state: State, x: number, y: number, ticksAhead = 0): Fate | null {
  if (Math.abs(x - WORLD.width / 2) + FROG_RADIUS >= WORLD.width / 2 - WALL_WIDTH) return 'wall';
  const body = { x, y, radius: FROG_RADIUS };
  const between = rowAt(y);
  for (let row = Math.floor(between); row <= Math.ceil(between); row++) {
    if (state.lanes[row]?.kind === 'road' && touchesThing(state, row, body, ticksAhead)) {
      return 'vehicle';
    }
  }
  return null;
}

/** What becomes of a frog that sits at a place, now or `ticksAhead` from now. */
export function fateOnGround(state: State, x: number, y: number, ticksAhead = 0): Fate | null {
  const struck = fateInAir(state, x, y, ticksAhead);
  if (struck) return struck;
  const row = rowAt(y);
  switch (state.lanes[row]?.kind) {
    case undefined:
      return 'edge';
    case 'river':
      return touchesThing(state, row, { x, y, radius: FROG_RADIUS }, ticksAhead) ? null : 'water';
    case 'homes': {
      const home = state.homes[homeAround(x, y)];
      if (!home) return 'grass';
      return home.filled ? 'occupied' : 'home';
    }
    default:
      return null;
  }
}

/** The index of the home that wholly surrounds a frog at this place, or -1. */
export function homeAround(x: number, y: number): number {
  return HOMES.findIndex((home) => boxContainsCircle(home, { x, y, radius: FROG_RADIUS }));
}

function touchesThing(state: State, row: number, body: Circle, ticksAhead: number): boolean {
  const lane = state.lanes[row];
  if (!lane) return false;
  const shift = travel(lane, ticksAhead);
  const box = { x: 0, y: rowY(row), width: 0, height: HIT_HEIGHT };
  for (const thing of lane.things) {
    box.x = wrap(lane, thing.x + shift);
    box.width = thing.length - 2 * HIT_INSET;
    if (circleOverlapsBox(body, box)) return true;
  }
  return false;
}
