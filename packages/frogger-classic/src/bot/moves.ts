import { fateInAir, fateOnGround } from '../rules/fate.js';
import { drift, HOP_VELOCITY } from '../rules/frog.js';
import { wrap } from '../rules/lanes.js';
import type { Action, Fate, Frog, State } from '../rules/state.js';
import { HOP_TICKS, rowAt } from '../rules/world.js';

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

/** Whether a player dares a hop, and the rest after it. */
export type HopJudge = (state: State, from: Perch, direction: Action, to: Perch) => boolean;

/** Where a frog that stays on a perch is carried to by a tick. */
export function perchAt({ lanes }: State, { x, y, tick: since }: Perch, tick: number): Perch {
  return { x: x + drift(lanes[rowAt(y)]) * (tick - since), y, tick };
}

/** Where a frog that is in the air at a tick will land. One that sits is there already. */
export function landing(
  { x, y, facing, hopTicksLeft }: Pick<Frog, 'x' | 'y' | 'facing' | 'hopTicksLeft'>,
  tick: number,
): Perch {
  const velocity = HOP_VELOCITY[facing];
  return {
    x: x + velocity.x * hopTicksLeft,
    y: y + velocity.y * hopTicksLeft,
    tick: tick + hopTicksLeft,
  };
}

/** Where a hop and the rest after it lead, or without a direction, a wait. */
export function perchAfter(state: State, from: Perch, direction: Action | null): Perch {
  const { x, y, tick } = from;
  if (!direction) return perchAt(state, from, tick + WAIT_TICKS);
  const landed = landing({ x, y, facing: direction, hopTicksLeft: HOP_TICKS }, tick);
  return perchAt(state, landed, tick + HOP_INTERVAL_TICKS);
}

/** Whether the frog lives through a stay on a perch, from `first` to `last` ticks after its time. */
export function canSit(state: State, perch: Perch, first: number, last: number): boolean {
  const speed = drift(state.lanes[rowAt(perch.y)]);
  const stride = last > first + 1 && isSteady(state, perch) ? last - first : 1;
  for (let tick = first; tick <= last; tick += stride) {
    const ticksAhead = perch.tick - state.tick + tick;
    if (fateOnGround(state, perch.x + speed * tick, perch.y, ticksAhead)) return false;
  }
  return true;
}

/** Whether nothing but a wall can change a sitting frog's fate, so that the ends of a stay tell all. */
function isSteady({ lanes, tick }: State, perch: Perch): boolean {
  const lane = lanes[rowAt(perch.y)];
  if (lane?.kind !== 'river') return lane?.kind === 'stage' && lane.things.length === 0;
  const shift = lane.speed * (perch.tick - tick);
  return lane.things.every(
    ({ twist, x, length }) => !twist || Math.abs(perch.x - wrap(lane, x + shift)) > length,
  );
}

/** Dares the hops that are safe, also when they come so many ticks early or late. */
export function withSlack(slackTicks: number): HopJudge {
  return (state, from, direction, to) => {
    const fate = fateOfHop(state, from, direction, 0);
    return (
      (fate === 'home' || (!fate && canSit(state, to, HOP_TICKS - HOP_INTERVAL_TICKS + 1, 0))) &&
      fateOfHop(state, from, direction, -slackTicks) === fate &&
      fateOfHop(state, from, direction, slackTicks) === fate &&
      canSit(state, from, 1, slackTicks)
    );
  };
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
