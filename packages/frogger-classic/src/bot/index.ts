import type { Bot } from '@lilypad-arcade/engine';
import type { Action, State } from '../rules/state.js';
import type { MatchState } from '../rules/versus/state.js';
import { seated } from './match.js';
import { createSoloBot } from './solo.js';

/**
 * Makes a player for one run, or for one seat of a match. It goes by what is on the screen, hops at
 * most five times a second, and only where the hop would also be safe three ticks earlier or later.
 */
export function createBot({ player = 0 }: { player?: number } = {}): Bot<
  State | MatchState,
  Action
> {
  return seated(player, createSoloBot());
}
