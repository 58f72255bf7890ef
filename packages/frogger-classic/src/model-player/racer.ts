import { TICKS_PER_SECOND, type Bot } from '@lilypad-arcade/engine';
import type { Skill } from '@lilypad-arcade/engine/model-player';
import type { Action, State } from '../rules/state.js';
import { FROG_RADIUS, rowAt } from '../rules/world.js';
import { withMargins } from './plan.js';
import { sightOf } from './sight.js';
import { steerFrog, type Mind } from './steering.js';

/** It leaves time for a press that is this many standard deviations off. */
const DEVIATIONS = 3;

/** A model in a race. It misjudges each lane afresh for every frog, and knows how unsteady its hand is. */
export function createRacer(skill: Skill, limits: Mind['limits']): Bot<State, Action> {
  let errors: number[] | undefined;

  function see(state: State): State {
    if (state.interlude) {
      errors = undefined;
      // Nothing is planned in a break, so its lanes need no copy.
      return state;
    }
    const sight = sightOf(state);
    errors ??= sight.lanes.map(() => limits.aimError());
    for (const [row, { things }] of sight.lanes.entries()) {
      // Where the frog itself sits is plain to see.
      if (Math.abs(row - rowAt(sight.frog.y)) < 1) continue;
      for (const thing of things) thing.x += errors[row] ?? 0;
    }
    return sight;
  }

  const slackTicks = Math.round((DEVIATIONS * skill.timingNoiseMs * TICKS_PER_SECOND) / 1000);
  return steerFrog({ limits, see, isComfortable: withMargins(slackTicks, FROG_RADIUS) });
}
