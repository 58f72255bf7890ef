import { fateInAir, fateOnGround } from '../rules/fate.js';
import { drift, HOP_VELOCITY } from '../rules/frog.js';
import type { Action, Fate, State } from '../rules/state.js';
import { HOP_TICKS, rowAt } from '../rules/world.js';

/** A hop must also be safe this much earlier and later, since no player is exact. */
const SLACK_TICKS = 3;
/** The shortest time from one hop to the next: five a second. */
export const HOP_INTERVAL_TICKS = 12;
/** The length of one wait. */
export const WAIT_TICKS = 4;

/** Where the frog would sit when `state.tick` is `tick`. */
export interface Perch {
  x: number;
  y: number;
  tick: number;
}

/** Where a hop and the rest after it lead, or without a direction, a wait. */
export function perchAfter(state: State, { x, y, tick }: Perch, direction: Action | null): Perch {
  if (direction) {
    x += HOP_VELOCITY[direction].x * HOP_TICKS;
    y += HOP_VELOCITY[direction].y * HOP_TICKS;
    tick += HOP_TICKS;
  }
  const ticks = direction ? HOP_INTERVAL_TICKS - HOP_TICKS : WAIT_TICKS;
  return { x: x + drift(state.lanes[rowAt(y)]) * ticks, y, tick: tick + ticks };
}

/** Whether the frog lives through a stay on a perch, from `first` to `last` ticks after its time. */
export function canSit(state: State, perch: Perch, first: number, last: number): boolean {
  const speed = drift(state.lanes[rowAt(perch.y)]);
  for (let tick = first; tick <= last; tick++) {
    const ticksAhead = perch.tick - state.tick + tick;
    if (fateOnGround(state, perch.x + speed * tick, perch.y, ticksAhead)) return false;
  }
  return true;
}

/** Whether a hop and the rest after it are safe, with no need for exact timing. */
export function canHop(state: State, from: Perch, direction: Action, to: Perch): boolean {
  const fate = fateOfHop(state, from, direction, 0);
  return (
    (fate === 'home' || (!fate && canSit(state, to, HOP_TICKS - HOP_INTERVAL_TICKS + 1, 0))) &&
    fateOfHop(state, from, direction, -SLACK_TICKS) === fate &&
    fateOfHop(state, from, direction, SLACK_TICKS) === fate &&
    canSit(state, from, 1, SLACK_TICKS)
  );
}

function fateOfHop(state: State, from: Perch, direction: Action, delay: number): Fate | null {
  const velocity = HOP_VELOCITY[direction];
  const startX = from.x + drift(state.lanes[rowAt(from.y)]) * delay;
  const start = from.tick - state.tick + delay;
  // Away from the road only a wall can stop a hop, and the landing shows that as well.
  const rows = [from.y, from.y + velocity.y * HOP_TICKS].map(rowAt);
  const meetsRoad = rows.some((row) => state.lanes[row]?.kind === 'road');
  for (let tick = meetsRoad ? 1 : HOP_TICKS; tick <= HOP_TICKS; tick++) {
    const judge = tick < HOP_TICKS ? fateInAir : fateOnGround;
    const fate = judge(state, startX + velocity.x * tick, from.y + velocity.y * tick, start + tick);
    if (fate) return fate;
  }
  return null;
}
