import { IDLE, TICKS_PER_SECOND, type Bot } from '@lilypad-arcade/engine';
import { cellAfter } from '../rules/frog.js';
import { offsetAfter } from '../rules/lanes.js';
import type { Action, Cell, State } from '../rules/state.js';
import { findRoute, JUMP_TICKS, type Route } from './route.js';

/** How long the bot waits to look again where it found no route. */
const RETRY_TICKS = TICKS_PER_SECOND;
/** How long it watches from the bottom band before it sets off. */
const WATCH_TICKS = 36;
/** A jump must also be safe when it comes this much early or late. */
const SLACK_TICKS = 3;

/** Makes a player that plans its way from where the frog is to the top band. */
export function createSoloBot(): Bot<State, Action> {
  let route: Route | undefined;
  let routeTick = 0;
  let restTicks = 0;
  let expectedScene = '';

  return (state) => {
    const surprised = describeScene(state, state.frog, 0) !== expectedScene;
    if (surprised || (!route && routeTick >= RETRY_TICKS)) {
      if (state.frog.row === 0) restTicks = WATCH_TICKS;
      route = findRoute(state, restTicks, SLACK_TICKS);
      routeTick = 0;
    }
    const action = route?.get(routeTick);
    routeTick++;
    restTicks = Math.max(0, (action ? JUMP_TICKS : restTicks) - 1);
    expectedScene = describeScene(state, action ? cellAfter(state.frog, action) : state.frog, 1);
    return action ? { held: [], pressed: [action] } : IDLE;
  };
}

/** What a route depends on, some ticks ahead. A new level, a resize or a rewind changes it. */
function describeScene(state: State, { column, row }: Cell, ticks: number): string {
  const [lane] = state.lanes;
  const offset = lane && offsetAfter(lane, ticks);
  return [state.level, state.width, state.height, column, row, offset].join();
}
