import type { StepContext } from '@lilypad-arcade/engine';
import { TIME_LIMIT_TICKS } from './crossing.js';
import { spawnFrog } from './frog.js';
import { createLanes } from './lanes.js';
import type { Cue, Interlude, State } from './state.js';
import { FIRST_VISIT_TICKS } from './visitors.js';

/** How long the break after each kind of ending lasts. */
export const INTERLUDE_TICKS = { home: 30, cleared: 150, death: 66 };

/** Plays one tick of a break; after its last come the next frog, the next level or the end. */
export function stepInterlude(state: State, interlude: Interlude, context: StepContext<Cue>): void {
  const { reason } = interlude;
  const kind = reason === 'home' || reason === 'cleared' ? reason : 'death';
  if (++interlude.elapsedTicks < INTERLUDE_TICKS[kind]) return;

  if (state.lives === 0 || state.mode === 'single') {
    // The interlude stays in the state, as the record of how the run ended.
    state.outcome = state.lives === 0 ? 'lost' : 'won';
    context.emit({ type: state.outcome });
    return;
  }
  if (reason === 'cleared') {
    state.level++;
    state.levelStartTick = state.tick;
    state.lanes = createLanes(state.level, context.random);
    for (const home of state.homes) home.filled = false;
    state.nextVisitTicks = FIRST_VISIT_TICKS;
    state.lady = 'waiting';
    context.emit({ type: 'level' });
  }
  state.frog = spawnFrog();
  state.timeLeftTicks = TIME_LIMIT_TICKS;
  state.interlude = null;
}
