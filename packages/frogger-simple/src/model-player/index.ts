import type { CreateModelPlayer } from '@lilypad-arcade/engine/model-player';
import type { Action, State } from '../rules/state.js';
import type { MatchState } from '../rules/versus/state.js';
import { createMatchPlayer } from './match.js';
import { createSoloPlayer } from './solo.js';

/**
 * Makes a model of a person, who sees late and errs. Alone, it learns each lane's rhythm from the
 * gauges and goes straight up. In a match, it judges each stretch by eye and takes the quickest way.
 */
export const createModelPlayer: CreateModelPlayer<State | MatchState, Action> = (setup) => {
  const playSolo = createSoloPlayer(setup);
  const playMatch = createMatchPlayer(setup);
  return (state) => ('mode' in state ? playMatch(state) : playSolo(state));
};
