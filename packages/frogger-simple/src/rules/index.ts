import { withModes, type Rules } from '@lilypad-arcade/engine';
import { soloRules } from './solo.js';
import type { Action, Cue, Options, State } from './state.js';
import { matchRules } from './versus/index.js';

export type { Action, Cell, Cue, Frog, HazardKind, Lane, Options, State } from './state.js';
export type { MatchCue, MatchState, Racer, RaceResult } from './versus/state.js';

/** The rules of Frogger-simple: cross ever more lines of hazards alone, or race another frog. */
export const rules: Rules<State, Action, Cue, Options> = withModes(soloRules, {
  versus: matchRules,
});
