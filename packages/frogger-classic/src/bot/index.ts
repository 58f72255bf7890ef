import { IDLE, type Bot } from '@lilypad-arcade/engine';
import { drift } from '../rules/frog.js';
import { signalledChange } from '../rules/lanes.js';
import type { Action, State } from '../rules/state.js';
import { rowAt } from '../rules/world.js';
import { HOP_INTERVAL_TICKS, WAIT_TICKS } from './moves.js';
import { findRoute, type Leg } from './route.js';

/**
 * Makes a player for one run. It goes by what is on the screen, hops at most five times a second,
 * and only where the hop would also be safe three ticks earlier or later.
 */
export function createBot(): Bot<State, Action> {
  let route: Leg[] = [];
  let plannedOutlook = '';
  let readyTick = 0;

  return (state) => {
    if (state.interlude || state.frog.hopTicksLeft > 0) return IDLE;
    const outlook = describeOutlook(state);
    const [planned] = route;
    const needsRoute = planned ? !isOnCourse(state, planned) : state.tick >= readyTick;
    if (needsRoute || outlook !== plannedOutlook) {
      route = findRoute(state, Math.max(0, readyTick - state.tick));
      plannedOutlook = outlook;
      if (route.length === 0) readyTick = Math.max(readyTick, state.tick + WAIT_TICKS);
    }

    const [leg] = route;
    if (leg?.tick !== state.tick) return IDLE;
    route.shift();
    readyTick = state.tick + HOP_INTERVAL_TICKS;
    return { held: [], pressed: [leg.direction] };
  };
}

/** Changes whenever the screen shows something that a route could not have allowed for. */
function describeOutlook({ lanes }: State): string {
  return lanes.map((lane) => signalledChange(lane)?.speed ?? lane.speed).join();
}

function isOnCourse({ frog, lanes, tick }: State, leg: Leg): boolean {
  const x = frog.x + drift(lanes[rowAt(frog.y)]) * (leg.tick - tick);
  return leg.tick >= tick && leg.y === frog.y && Math.abs(leg.x - x) < 1;
}
