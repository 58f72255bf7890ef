import { withModes, type Rules } from '@lilypad-arcade/engine';
import { soloRules } from './solo.js';
import type { Action, Cue, Options, State } from './state.js';
import { matchRules } from './versus/index.js';

export type {
  Action,
  Cue,
  Death,
  Frog,
  Home,
  Lane,
  Options,
  State,
  Thing,
  Visitor,
} from './state.js';
export type { MatchCue, MatchPlayer, MatchState } from './versus/state.js';

/** The rules of Frogger-classic: cross the road, ride the river, fill the homes. */
export const rules: Rules<State, Action, Cue, Options> = withModes(soloRules, {
  versus: matchRules,
});
