import { IDLE } from '@lilypad-arcade/engine';
import { createHumanLimits, type CreateModelPlayer } from '@lilypad-arcade/engine/model-player';
import type { Action, State } from '../rules/state.js';
import { expectedPerch, revisePlan, type Hop } from './plan.js';
import { sightOf } from './sight.js';

/** It takes stock ten times a second. */
const GLANCE_TICKS = 6;
/** A hop that is this near cannot be called off, which leaves room for the press to come early. */
const COMMIT_TICKS = 8;

/**
 * Makes a model of a person for one run. It plans from a late look at the screen, and mistimes
 * every press. It learns how a hop really went only when it sees it.
 */
export const createModelPlayer: CreateModelPlayer<State, Action> = ({ skill, seed }) => {
  const limits = createHumanLimits<State | undefined>(skill, seed);
  let intended: readonly Hop[] = [];
  /** Hops that it has committed to, and not yet seen begin. */
  let unseen: (Hop & { pressTick: number })[] = [];
  let lastPressTick = 0;

  return (state) => {
    const now = state.tick;
    const sight = limits.seeLate(now % GLANCE_TICKS === 0 ? sightOf(state) : undefined);
    if (sight?.interlude) {
      intended = [];
      unseen = [];
    } else if (sight) {
      unseen = unseen.filter(({ pressTick }) => pressTick >= sight.tick);
      intended = revisePlan(sight, expectedPerch(sight, unseen, now + COMMIT_TICKS), intended);
    }

    const [next] = intended;
    if (next && next.tick <= now + COMMIT_TICKS) {
      lastPressTick = Math.max(next.tick + limits.timingError(), now, lastPressTick + 1);
      unseen.push({ ...next, pressTick: lastPressTick });
      intended = intended.slice(1);
    }
    const due = unseen.find(({ pressTick }) => pressTick === now);
    return due ? { held: [], pressed: [due.direction] } : IDLE;
  };
};
