import type { ModeParts } from '@lilypad-arcade/cabinet';
import { defineMessage } from '@lilypad-arcade/cabinet/localize';
import { createModelPlayer } from '../model-player/index.js';
import type { Action } from '../rules/state.js';
import type { MatchCue, MatchState } from '../rules/versus/state.js';
import { createView } from './draw/index.js';
import { describeEnd } from './lines.js';

export { matchRules as rules } from '../rules/versus/index.js';

/** What the cabinet needs for a match, besides its rules. */
export const parts: ModeParts<MatchState, Action, MatchCue> = {
  goal: defineMessage('Race to the lit home. Three homes win a level, and two levels the match.'),
  readings: { score: defineMessage('Levels') },
  sides: 'left-right',
  createView,
  describeEnd,
  createComputer: createModelPlayer,
};
