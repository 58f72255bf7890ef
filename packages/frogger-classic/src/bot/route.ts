import { clamp } from '@lilypad-arcade/geometry';
import type { Action, State } from '../rules/state.js';
import { HOME_ROW, HOMES, LANE_WIDTH, rowAt, WORLD } from '../rules/world.js';
import {
  canSit,
  HOP_INTERVAL_TICKS,
  perchAfter,
  WAIT_TICKS,
  type HopJudge,
  type Perch,
} from './moves.js';

/** A perch on a route, with the hop to make from it; without one, the frog waits. */
export interface Leg extends Perch {
  direction: Action | null;
}

interface Node {
  perch: Perch;
  parent: Node | null;
  /** The move that led here. */
  direction: Action | null;
}

const MOVES: readonly (Action | null)[] = ['down', 'right', 'left', null, 'up'];
const PASSING_MOVES: readonly Action[] = ['down', 'up'];
/** Perches that are closer than this count as the same. */
const GRAIN = 16;
/** Overrating the way still to go finds a good route much sooner than the best one. */
const HASTE = 3;
/** Until its last rows a route aims clear of the walls, to leave a way out after a surprise. */
const WALL_MARGIN = 4 * LANE_WIDTH;
const FINAL_ROWS = 2;
/** A route that stops short of a home should keep the frog alive for this long. */
const SAFE_TICKS = 60;

/**
 * A search of place and time (weighted A*) for a way to a free home. It works a little at a time,
 * and checks that a move is safe only when that move's turn comes, which for most it never does.
 */
export class RouteSearch {
  readonly start: Perch;
  readonly #state: State;
  readonly #canHop: HopJudge;
  readonly #targetX: number;
  /** Costs are small whole numbers, so a list for each cost serves as the priority queue. */
  readonly #queue: Node[][] = [];
  readonly #seen = new Set<number>();
  #cheapest = 0;
  /** The nearest to a home of the perches where the frog can stay. */
  #best: Node | null = null;
  /** Failing that, the one on which it lives longest. */
  #latest: Node;

  constructor(state: State, start: Perch, canHop: HopJudge) {
    // The run moves on during the search. This copy is far quicker than `structuredClone`.
    this.#state = {
      ...state,
      visitor: state.visitor && { ...state.visitor },
      lanes: state.lanes.map((lane) => ({
        ...lane,
        gearChange: lane.gearChange && { ...lane.gearChange },
        things: lane.things.map((thing) => ({ ...thing })),
      })),
    };
    this.start = start;
    this.#canHop = canHop;
    // Going for the leftmost first saves time: the top lane carries a frog past the others.
    this.#targetX = HOMES[state.homes.findIndex((home) => !home.filled)]?.x ?? start.x;
    this.#latest = { perch: start, parent: null, direction: null };
    this.#queue.push([this.#latest]);
  }

  /** Tries up to so many moves. Returns whether the search is over. */
  advance(moves: number): boolean {
    const queue = this.#queue;
    for (let count = 0; count < moves; count++) {
      while (this.#cheapest < queue.length && !queue[this.#cheapest]?.length) this.#cheapest++;
      const node = queue[this.#cheapest]?.pop();
      if (!node) return true;
      if (!this.#reach(node)) continue;
      if (rowAt(node.perch.y) === HOME_ROW) {
        this.#best = node;
        return true;
      }
      this.#expand(node);
    }
    return false;
  }

  /** The way home or, where none has been found, as near to one as is safe. */
  route(): Leg[] {
    let node = this.#best ?? this.#latest;
    // The stay at the end is time in which to think again.
    if (rowAt(node.perch.y) < HOME_ROW && this.#best) {
      for (let ticks = 0; ticks < SAFE_TICKS / 2; ticks += WAIT_TICKS) {
        node = { perch: perchAfter(this.#state, node.perch, null), parent: node, direction: null };
      }
    }
    const legs: Leg[] = [{ ...node.perch, direction: null }];
    for (; node.parent; node = node.parent) {
      legs.push({ ...node.parent.perch, direction: node.direction });
    }
    return legs.reverse();
  }

  #reach({ perch, parent, direction }: Node): boolean {
    if (!parent) return true;
    const moment = (perch.tick - this.start.tick) * (HOME_ROW + 1) + rowAt(perch.y);
    const key = moment * WORLD.width + Math.round(perch.x / GRAIN);
    if (this.#seen.has(key)) return false;
    const safe = direction
      ? this.#canHop(this.#state, parent.perch, direction, perch)
      : canSit(this.#state, parent.perch, 1, WAIT_TICKS);
    if (safe) this.#seen.add(key);
    return safe;
  }

  #expand(node: Node): void {
    const from = node.perch;
    if (from.tick > this.#latest.perch.tick) this.#latest = node;
    const isNearer = !this.#best || this.#hopsToGo(from) < this.#hopsToGo(this.#best.perch);
    // Race cars can change speed and corner a frog that lingers, so it only passes through.
    const isRacetrack = Boolean(this.#state.lanes[rowAt(from.y)]?.gearChange);
    if (isNearer && !isRacetrack && canSit(this.#state, from, 1, SAFE_TICKS)) this.#best = node;
    for (const direction of isRacetrack ? PASSING_MOVES : MOVES) {
      const perch = perchAfter(this.#state, from, direction);
      const toGo = HASTE * HOP_INTERVAL_TICKS * this.#hopsToGo(perch);
      const estimate = Math.round((perch.tick - this.start.tick + toGo) / WAIT_TICKS);
      const cost = rowAt(perch.y) === HOME_ROW ? 0 : estimate;
      (this.#queue[cost] ??= []).push({ perch, parent: node, direction });
      this.#cheapest = Math.min(this.#cheapest, cost);
    }
  }

  #hopsToGo({ x, y }: Perch): number {
    const rowsToGo = HOME_ROW - rowAt(y);
    const margin = rowsToGo > FINAL_ROWS ? WALL_MARGIN : 0;
    const viaX = clamp(this.#targetX, margin, WORLD.width - margin);
    return rowsToGo + (Math.abs(x - viaX) + Math.abs(viaX - this.#targetX)) / LANE_WIDTH;
  }
}
