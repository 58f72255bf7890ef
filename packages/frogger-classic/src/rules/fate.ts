import { boxContainsCircle, circleOverlapsBox, type Box } from '@lilypad-arcade/geometry';
import { BITE_LENGTH, JAWS_LENGTH, SNAKE_LENGTH, snakeOffset, strikes } from './creatures.js';
import { travel, wrap } from './lanes.js';
import type { Death, Fate, Lane, State } from './state.js';
import { lurksIn } from './visitors.js';
import { FROG_RADIUS, HOMES, LANE_WIDTH, rowAt, rowY, WALL_WIDTH, WORLD } from './world.js';

/** Hit shapes lie inside the pictures, rounded corners and all, so a near miss is a miss. */
export const HIT_HEIGHT = 24;
const HIT_INSET = 3;
/** How much of a snake's length bites. */
export const SNAKE_HIT_LENGTH: number = SNAKE_LENGTH - 4 * HIT_INSET;

/** The hit shape of a vehicle with its centre at `x`. */
export function vehicleBox(x: number, row: number, length: number): Box {
  return { x, y: rowY(row), width: length - 2 * HIT_INSET, height: HIT_HEIGHT };
}

/**
 * What becomes of a frog in the air at a place: only walls and vehicles reach it. `ticksAhead`
 * looks into the future as a player would, so the bot judges by these very rules.
 */
export function fateInAir(state: State, x: number, y: number, ticksAhead = 0): Fate | null {
  if (Math.abs(x - WORLD.width / 2) + FROG_RADIUS >= WORLD.width / 2 - WALL_WIDTH) return 'wall';
  const between = rowAt(y);
  for (let row = Math.floor(between); row <= Math.ceil(between); row++) {
    const lane = state.lanes[row];
    if (lane?.kind !== 'road') continue;
    if (Math.abs(row - between) * LANE_WIDTH >= HIT_HEIGHT / 2 + FROG_RADIUS) continue;
    const shift = travel(lane, ticksAhead);
    for (const thing of lane.things) {
      const centre = wrap(lane, thing.x + shift);
      if (!touches(x - centre, thing.length)) continue;
      const box = vehicleBox(centre, row, thing.length);
      if (circleOverlapsBox({ x, y, radius: FROG_RADIUS }, box)) return 'vehicle';
    }
  }
  return null;
}

/** What becomes of the frog where it is now. */
export function fateOfFrog(state: State): Fate | null {
  const { x, y, hopTicksLeft } = state.frog;
  return (hopTicksLeft > 0 ? fateInAir : fateOnGround)(state, x, y);
}

/** What becomes of a frog that sits at a place, now or `ticksAhead` from now. */
export function fateOnGround(state: State, x: number, y: number, ticksAhead = 0): Fate | null {
  const struck = fateInAir(state, x, y, ticksAhead);
  if (struck) return struck;
  const lane = state.lanes[rowAt(y)];
  if (!lane) return 'edge';
  if (lane.kind === 'road') return null;
  if (lane.kind !== 'homes') return fateAmongCreatures(lane, x, state.tick, ticksAhead);
  const index = homeAround(x, y);
  const home = state.homes[index];
  if (!home) return 'grass';
  if (home.filled) return 'occupied';
  return lurksIn(state, index, ticksAhead) ? 'lurker' : 'home';
}

/** The index of the home that wholly surrounds a frog at this place, or -1. */
export function homeAround(x: number, y: number): number {
  return HOMES.findIndex((home) => boxContainsCircle(home, { x, y, radius: FROG_RADIUS }));
}

/** A sitting frog is on its lane's centre line, so things are judged by what lies along that. */
function fateAmongCreatures(lane: Lane, x: number, tick: number, ticksAhead: number): Death | null {
  const shift = travel(lane, ticksAhead);
  const heading = Math.sign(lane.speed);
  let fate: Death | null = lane.kind === 'river' ? 'water' : null;
  for (const thing of lane.things) {
    const { kind, twist, length } = thing;
    const offset = x - wrap(lane, thing.x + shift);
    if (!touches(offset, length)) continue;
    if (kind === 'snake' || twist === 'snake') {
      const snake = twist ? snakeOffset(thing, tick + ticksAhead) : 0;
      if (touches(offset - snake, SNAKE_HIT_LENGTH)) return 'snake';
    }
    const forwards = offset * heading;
    if (kind === 'alligator' && forwards + FROG_RADIUS > length / 2 - JAWS_LENGTH) return 'jaws';
    const nearBackEnd = forwards - FROG_RADIUS < BITE_LENGTH - length / 2;
    if (twist === 'otter' && nearBackEnd && strikes(thing, tick, ticksAhead)) return 'otter';
    fate = twist === 'dives' && strikes(thing, tick, ticksAhead) ? 'dive' : null;
  }
  return fate;
}

function touches(offset: number, length: number): boolean {
  return Math.abs(offset) < length / 2 + FROG_RADIUS;
}
