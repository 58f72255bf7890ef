import { RHYTHM, rhythmTick } from '../rules/creatures.js';
import { isInSight, signalledChange } from '../rules/lanes.js';
import type { Lane, State, Thing } from '../rules/state.js';

/** So long a loop that nothing which leaves the screen is expected back. */
const ENDLESS_LOOP = 1e9;

/** A copy of the state without what the screen hides: things beyond its edges, and countdowns. */
export function sightOf(state: State): State {
  return {
    ...state,
    frog: { ...state.frog },
    lanes: state.lanes.map((lane) => seeLane(lane, state.tick)),
    homes: state.homes.map((home) => ({ ...home })),
    visitor: state.visitor && { ...state.visitor },
    nextVisitTicks: Infinity,
    interlude: state.interlude && { ...state.interlude },
  };
}

function seeLane(lane: Lane, tick: number): Lane {
  const { kind, speed, gearChange } = lane;
  return {
    kind,
    speed,
    loopLength: ENDLESS_LOOP,
    things: lane.things.filter(isInSight).map((thing) => seeThing(thing, tick)),
    gearChange: gearChange && { ...(signalledChange(lane) ?? { inTicks: Infinity, speed }) },
  };
}

/** A calm diver or otter does not show how long it has been calm. */
function seeThing(thing: Thing, tick: number): Thing {
  if (thing.twist === 'snake') return { ...thing };
  return { ...thing, phaseTicks: Math.min(rhythmTick(thing, tick), RHYTHM.retreat) - tick };
}
