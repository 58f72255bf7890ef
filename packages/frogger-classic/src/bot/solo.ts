import { IDLE, type Bot } from '@lilypad-arcade/engine';
import { RHYTHM, rhythmTick } from '../rules/creatures.js';
import { signalledChange } from '../rules/lanes.js';
import type { Action, State } from '../rules/state.js';
import { HOME_ROW, rowAt } from '../rules/world.js';
import { HOP_INTERVAL_TICKS, landing, perchAt, withSlack, type Perch } from './moves.js';
import { RouteSearch, type Leg } from './route.js';

/** A hop must also be safe three ticks earlier and later, since no player is exact. */
const canHop = withSlack(3);
/** A search is spread over this long, so that no one frame pays for it. */
const THINKING_TICKS = HOP_INTERVAL_TICKS;
/** After a lost press the frog may be in harm's way, so the bot thinks only this long. */
const RECOVERY_TICKS = 3;
const MOVES_PER_TICK = 32;

/** Makes the bot of one frog. It follows a route, and plans anew when the outlook changes. */
export function createSoloBot(): Bot<State, Action> {
  let route: Leg[] = [];
  let search: RouteSearch | null = null;
  let plannedOutlook = '';

  return (state) => {
    const { tick, frog } = state;
    const pressWasLost =
      route[0]?.tick === tick - 1 && route[0].direction && frog.hopTicksLeft === 0;
    route = route.filter((leg) => leg.tick >= tick);
    if (
      state.interlude ||
      pressWasLost ||
      (route[0]?.tick === tick && !isOnCourse(state, route[0]))
    ) {
      route = [];
      search = null;
    }
    if (route.length === 0 && (state.interlude || frog.hopTicksLeft > 0)) return IDLE;

    const outlook = describeOutlook(state);
    const end = route.at(-1);
    let moves = MOVES_PER_TICK;
    if (!search && (outlook !== plannedOutlook || !end || rowAt(end.y) < HOME_ROW)) {
      // The frog keeps to the old route while the bot thinks, and the new one starts from there.
      const start =
        route.find((leg) => leg.tick >= tick + THINKING_TICKS) ??
        end ??
        perchAfterSitting(state, pressWasLost ? RECOVERY_TICKS : THINKING_TICKS);
      if (!end) route = [{ ...start, direction: null }];
      if (rowAt(start.y) < HOME_ROW) search = new RouteSearch(state, start, canHop);
      plannedOutlook = outlook;
      // Setting a search up is work enough for one tick, unless there is no later one.
      if (start.tick > tick) moves = 0;
    }
    if (search && (search.advance(moves) || search.start.tick === tick)) {
      const startTick = search.start.tick;
      route = [...route.filter((leg) => leg.tick < startTick), ...search.route()];
      search = null;
    }

    const [leg] = route;
    return leg?.tick === tick && leg.direction ? { held: [], pressed: [leg.direction] } : IDLE;
  };
}

/** Changes whenever the screen shows something that a route could not have allowed for. */
function describeOutlook({ lanes, visitor, tick }: State): string {
  let outlook = visitor?.kind === 'alligator' ? `lurker ${visitor.home}` : '';
  for (const lane of lanes) {
    outlook += ` ${signalledChange(lane)?.speed ?? lane.speed}`;
    for (const thing of lane.things) {
      if (thing.twist !== 'dives' && thing.twist !== 'otter') continue;
      outlook += rhythmTick(thing, tick) < RHYTHM.retreat ? '!' : '.';
    }
  }
  return outlook;
}

function perchAfterSitting(state: State, ticks: number): Perch {
  return perchAt(state, landing(state.frog, state.tick), state.tick + ticks);
}

function isOnCourse({ frog }: State, { x, y }: Perch): boolean {
  return y === frog.y && Math.abs(x - frog.x) < 1;
}
