import { IDLE, type Bot } from '@lilypad-arcade/engine';
import type { HumanLimits } from '@lilypad-arcade/engine/model-player';
import type { HopJudge } from '../bot/moves.js';
import type { Action, State } from '../rules/state.js';
import { expectedPerch, revisePlan, type Hop } from './plan.js';

/** It takes stock ten times a second. */
const GLANCE_TICKS = 6;
/** A hop that is this near cannot be called off, which leaves room for the press to come early. */
const COMMIT_TICKS = 8;

/** How a model sees and judges. */
export interface Mind {
  limits: HumanLimits<State | undefined>;
  /** What it makes of the screen. The result must not change afterwards. */
  see: (state: State) => State;
  /** Whether it likes a hop, when it is not cornered. */
  isComfortable: HopJudge;
}

/**
 * Makes a model of a person who steers one frog. It plans from a late look at the screen, and
 * mistimes every press. It learns how a hop really went only when it sees it.
 */
export function steerFrog({ limits, see, isComfortable }: Mind): Bot<State, Action> {
  let intended: readonly Hop[] = [];
  /** Hops that it has committed to, and not yet seen begin. */
  let unseen: (Hop & { pressTick: number })[] = [];
  let lastPressTick = 0;

  return (state) => {
    const now = state.tick;
    const sight = limits.seeLate(now % GLANCE_TICKS === 0 ? see(state) : undefined);
    if (sight?.interlude) {
      intended = [];
      unseen = [];
    } else if (sight) {
      unseen = unseen.filter(({ pressTick }) => pressTick >= sight.tick);
      const start = expectedPerch(sight, unseen, now + COMMIT_TICKS);
      intended = revisePlan(sight, start, intended, isComfortable);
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
}
