import { createHumanLimits, type CreateModelPlayer } from '@lilypad-arcade/engine/model-player';
import { seated } from '../bot/match.js';
import type { Action, State } from '../rules/state.js';
import type { MatchState } from '../rules/versus/state.js';
import { FROG_RADIUS } from '../rules/world.js';
import { withMargins } from './plan.js';
import { createRacer } from './racer.js';
import { sightOf } from './sight.js';
import { steerFrog } from './steering.js';

/** Alone, it leaves 150 ms for a mistimed press and, on the river, half a frog. */
const isComfortable = withMargins(9, FROG_RADIUS);

/**
 * Makes a model of a person for one run, or for one seat of a match. It plans from a late look at the
 * screen, and mistimes every press. In the haste of a race it also misjudges where things are.
 */
export const createModelPlayer: CreateModelPlayer<State | MatchState, Action> = ({
  skill,
  seed,
  player = 0,
}) => {
  const limits = createHumanLimits<State | undefined>(skill, seed);
  const solo = steerFrog({ limits, see: sightOf, isComfortable });
  return seated(player, solo, createRacer(skill, limits));
};
