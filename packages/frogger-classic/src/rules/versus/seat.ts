import type { Seat } from '@lilypad-arcade/engine';
import { TIME_LIMIT_TICKS } from '../crossing.js';
import type { State } from '../state.js';
import { isOpen } from './standing.js';
import type { MatchState } from './state.js';

/** Whether a state is that of a match. */
export function isMatch(state: State | MatchState): state is MatchState {
  return state.mode === 'versus';
}

/**
 * A match as one player's run, so that it is judged, drawn and played by the same code. It shares the
 * match's frog and lanes. A shut home counts as filled, and all but the race as a break.
 */
export function seenFrom(match: MatchState, seat: Seat): State {
  const { tick, level, lanes, owners, phase, phaseTicks, players } = match;
  const { frog, death } = players[seat];
  return {
    mode: 'arcade',
    level,
    score: 0,
    lives: 1,
    outcome: 'playing',
    tick,
    levelStartTick: 0,
    timeLeftTicks: TIME_LIMIT_TICKS,
    frog,
    lanes,
    homes: owners.map((_, home) => ({ filled: !isOpen(match, home) })),
    visitor: null,
    nextVisitTicks: 0,
    lady: 'away',
    interlude: phase === 'race' ? death : { reason: 'home', elapsedTicks: phaseTicks },
  };
}
