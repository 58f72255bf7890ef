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

/** Where the frog would sit, so many ticks from now. */
export interface Perch {
  x: number;
  y: number;
  ticks: number;
  isHome: boolean;
}

/** Where sitting still leads, unless it kills. */
export function wait(state: State, from: Perch, ticks: number = WAIT_TICKS): Perch | null {
  const speed = drift(state.lanes[rowAt(from.y)]);
  for (let tick = 1; tick <= ticks; tick++) {
    if (fateOnGround(state, from.x + speed * tick, from.y, from.ticks + tick)) return null;
  }
  return { ...from, x: from.x + speed * ticks, ticks: from.ticks + ticks };
}

/** Where a hop and the rest after it lead, unless that kills or needs exact timing. */
export function hop(state: State, from: Perch, direction: Action): Perch | null {
  const fate = fateOfHop(state, from, direction, 0);
  if (fate !== null && fate !== 'home') return null;
  for (const delay of [-SLACK_TICKS, SLACK_TICKS]) {
    if (fateOfHop(state, from, direction, delay) !== fate) return null;
  }
  if (!wait(state, from, SLACK_TICKS)) return null;
  const landing = {
    x: from.x + HOP_VELOCITY[direction].x * HOP_TICKS,
    y: from.y + HOP_VELOCITY[direction].y * HOP_TICKS,
    ticks: from.ticks + HOP_TICKS,
    isHome: fate === 'home',
  };
  return landing.isHome ? landing : wait(state, landing, HOP_INTERVAL_TICKS - HOP_TICKS);
}

function fateOfHop(state: State, from: Perch, direction: Action, delay: number): Fate | null {
  const velocity = HOP_VELOCITY[direction];
  const startX = from.x + drift(state.lanes[rowAt(from.y)]) * delay;
  for (let tick = 1; tick <= HOP_TICKS; tick++) {
    const judge = tick < HOP_TICKS ? fateInAir : fateOnGround;
    const x = startX + velocity.x * tick;
    const fate = judge(state, x, from.y + velocity.y * tick, from.ticks + delay + tick);
    if (fate) return fate;
  }
  return null;
}
