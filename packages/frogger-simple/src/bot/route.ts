import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { cellAfter } from '../rules/frog.js';
import { ticksUntilHit } from '../rules/lanes.js';
import type { Action, Cell, State } from '../rules/state.js';
import { canStandOn, laneOn, topRow } from '../rules/world.js';

/** The fewest ticks between two jumps: just under five a second. */
export const JUMP_TICKS = 13;
/** How many columns to either side a route may stray. */
const MAX_DETOUR = 2;
/** How much longer than a straight run a route may take. */
const PATIENCE_TICKS = 15 * TICKS_PER_SECOND;
const PREFERENCE: readonly Action[] = ['up', 'left', 'right', 'down'];

/** A route: the jump to make at each tick that has one, counted from now. */
export type Route = ReadonlyMap<number, Action>;

/** A cell on which the frog is ready to jump, and the last jump of the way there. */
interface Stop extends Cell {
  jumps: number;
  last?: { tick: number; action: Action; from: Stop };
}

/**
 * The quickest safe route to the top band, found by searching forward tick by tick. Each of its jumps
 * is also safe when it comes `slackTicks` early or late.
 */
export function findRoute(state: State, restTicks: number, slackTicks: number): Route | undefined {
  const { column, row } = state.frog;
  const stopsByTick: Map<number, Stop>[] = [];

  const reach = (tick: number, stop: Stop): void => {
    const stops = (stopsByTick[tick] ??= new Map());
    const key = stop.row * (2 * MAX_DETOUR + 1) + stop.column - column;
    // Of two ways to the same place and time, the calmer one wins.
    if (stop.jumps < (stops.get(key)?.jumps ?? Infinity)) stops.set(key, stop);
  };
  const isClear = (cell: Cell, fromTick: number, toTick: number): boolean => {
    const lane = laneOn(state, cell.row);
    return !lane || ticksUntilHit(lane, cell.column, fromTick) > toTick - fromTick;
  };

  reach(restTicks, { column, row, jumps: 0 });
  for (let tick = restTicks; tick < topRow(state) * JUMP_TICKS + PATIENCE_TICKS; tick++) {
    for (const stop of stopsByTick[tick]?.values() ?? []) {
      if (stop.row === topRow(state)) return routeTo(stop);
      if (isClear(stop, tick, tick + 1 + slackTicks)) reach(tick + 1, stop);
      for (const action of PREFERENCE) {
        const cell = cellAfter(stop, action);
        if (Math.abs(cell.column - column) > MAX_DETOUR || !canStandOn(state, cell)) continue;
        if (!isClear(cell, tick - slackTicks, tick + JUMP_TICKS + slackTicks)) continue;
        const last = { tick, action, from: stop };
        reach(tick + JUMP_TICKS, {
          column: cell.column,
          row: cell.row,
          jumps: stop.jumps + 1,
          last,
        });
      }
    }
  }
  return undefined;
}

function routeTo(stop: Stop): Route {
  const route = new Map<number, Action>();
  for (let { last } = stop; last; { last } = last.from) route.set(last.tick, last.action);
  return route;
}
