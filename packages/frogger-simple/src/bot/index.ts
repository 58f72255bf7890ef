import { IDLE, type Bot } from '@lilypad-arcade/engine';
import type { Action, State } from '../rules/state.js';
import { ownTrack, waitTicks } from '../rules/versus/seat.js';
import type { MatchState } from '../rules/versus/state.js';
import { createSoloBot } from './solo.js';

/**
 * Makes a player that reads the rhythm of the hazards and plans a whole crossing or, in a match, the
 * way to the next island for the seat `player`. It jumps at most five times a second, and only where
 * the jump would also be safe three ticks earlier or later.
 */
export function createBot({ player = 0 }: { player?: number } = {}): Bot<
  State | MatchState,
  Action
> {
  const seat = player === 0 ? 0 : 1;
  const bot = createSoloBot();
  return (state) => {
    if (!('mode' in state)) return bot(state);
    return waitTicks(state, seat) > 0 ? IDLE : bot(ownTrack(state, seat));
  };
}
