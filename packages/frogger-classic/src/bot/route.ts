import type { Action, State } from '../rules/state.js';
import { HOME_ROW, HOMES, LANE_WIDTH, rowAt } from '../rules/world.js';
import { hop, HOP_INTERVAL_TICKS, wait, WAIT_TICKS, type Perch } from './moves.js';

/** One hop of a route. */
export interface Leg {
  direction: Action;
  /** The value of `state.tick` at which to press. */
  tick: number;
  /** Where the frog should then be. */
  x: number;
  y: number;
}

interface Node {
  perch: Perch;
  parent: Node | null;
  /** The hop that led here, or nothing for a wait. */
  direction: Action | null;
}

const DIRECTIONS: readonly Action[] = ['up', 'left', 'right', 'down'];
/** Bounds the work of one search. */
const MAX_NODES = 600;
/** Perches that are closer than this count as the same. */
const GRAIN = 16;
/** Overrating the way still to go finds a good route much sooner than the best one. */
const HASTE = 3;
/** A route that stops short of a home must keep the frog alive for this long. */
const SAFE_TICKS = 60;

/**
 * Searches place and time (weighted A*) for hops to a free home, starting after `restTicks`.
 * Where none is in reach yet, the route leads as near to one as is safe.
 */
export function findRoute(state: State, restTicks: number): Leg[] {
  const { x, y } = state.frog;
  const start = wait(state, { x, y, ticks: 0, isHome: false }, restTicks);
  if (!start) return [];
  // Going for the leftmost first saves time: the top lane carries a frog past the others.
  const targetX = HOMES[state.homes.findIndex((home) => !home.filled)]?.x ?? x;
  const hopsToGo = (perch: Perch): number =>
    HOME_ROW - rowAt(perch.y) + Math.abs(perch.x - targetX) / LANE_WIDTH;

  // Costs are small whole numbers, so a list for each cost serves as the priority queue.
  const queue: Node[][] = [];
  const seen = new Set<string>();
  let cheapest = Infinity;
  const add = (perch: Perch | null, parent: Node | null, direction: Action | null): void => {
    if (!perch) return;
    const key = `${Math.round(perch.x / GRAIN)} ${perch.y} ${perch.ticks}`;
    if (seen.has(key)) return;
    seen.add(key);
    const estimate = perch.ticks + HASTE * HOP_INTERVAL_TICKS * hopsToGo(perch);
    const cost = perch.isHome ? 0 : Math.round(estimate / WAIT_TICKS);
    (queue[cost] ??= []).push({ perch, parent, direction });
    cheapest = Math.min(cheapest, cost);
  };

  add(start, null, null);
  let best: Node | null = null;
  for (let count = 0; count < MAX_NODES; count++) {
    while (cheapest < queue.length && !queue[cheapest]?.length) cheapest++;
    const node = queue[cheapest]?.pop();
    if (!node) break;
    const { perch } = node;
    if (perch.isHome) return legsTo(node, state.tick);
    if ((!best || hopsToGo(perch) < hopsToGo(best.perch)) && wait(state, perch, SAFE_TICKS)) {
      best = node;
    }
    add(wait(state, perch), node, null);
    for (const direction of DIRECTIONS) add(hop(state, perch, direction), node, direction);
  }
  return best ? legsTo(best, state.tick) : [];
}

function legsTo(end: Node, now: number): Leg[] {
  const legs: Leg[] = [];
  for (let node = end; node.parent; node = node.parent) {
    const { x, y, ticks } = node.parent.perch;
    if (node.direction) legs.unshift({ direction: node.direction, tick: now + ticks, x, y });
  }
  return legs;
}
