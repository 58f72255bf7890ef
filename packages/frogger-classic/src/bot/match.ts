import { IDLE, type Bot, type Command, type Seat } from '@lilypad-arcade/engine';
import { clamp } from '@lilypad-arcade/geometry';
import type { Action, State } from '../rules/state.js';
import { BEAT_TICKS, PHASE_TICKS } from '../rules/versus/phases.js';
import { isMatch, seenFrom } from '../rules/versus/seat.js';
import type { MatchState } from '../rules/versus/state.js';
import { HOMES, LANE_WIDTH, WORLD } from '../rules/world.js';
import { HOP_INTERVAL_TICKS } from './moves.js';

/** It lines up no nearer a wall than this, where traffic comes without warning. */
const WALL_MARGIN = 4 * LANE_WIDTH;
/** It takes a good look at the lit home first, and is still before the start. */
const LINE_UP_TICKS = { from: BEAT_TICKS / 2, until: PHASE_TICKS.count - BEAT_TICKS / 2 };

/** Lets players of one frog take a seat in a match too. `racer` is shown the match from that seat. */
export function seated(
  player: number,
  solo: Bot<State, Action>,
  racer: Bot<State, Action> = solo,
): Bot<State | MatchState, Action> {
  const seat = player === 1 ? 1 : 0;
  return (state) => {
    if (!isMatch(state)) return solo(state);
    const command = racer(seenFrom(state, seat));
    return state.phase === 'count' ? lineUp(state, seat) : command;
  };
}

/** Hops along the bottom stage towards the lit home. */
function lineUp({ phaseTicks, litHome, players }: MatchState, seat: Seat): Command<Action> {
  const isTime = phaseTicks > LINE_UP_TICKS.from && phaseTicks < LINE_UP_TICKS.until;
  if (!isTime || phaseTicks % HOP_INTERVAL_TICKS !== 0) return IDLE;
  const { x } = players[seat].frog;
  const gap = clamp(HOMES[litHome ?? -1]?.x ?? x, WALL_MARGIN, WORLD.width - WALL_MARGIN) - x;
  if (Math.abs(gap) < LANE_WIDTH / 2) return IDLE;
  return { held: [], pressed: [gap < 0 ? 'left' : 'right'] };
}
