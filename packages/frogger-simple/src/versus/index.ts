import type { ModeParts } from '@lilypad-arcade/cabinet';
import { defineMessage, translate } from '@lilypad-arcade/cabinet/localize';
import { createMatchPlayer } from '../model-player/match.js';
import type { Action } from '../rules/state.js';
import type { MatchCue, MatchState } from '../rules/versus/state.js';
import { createView } from './view.js';

export { matchRules as rules } from '../rules/versus/index.js';

/** By the loser's crossings. */
const ENDINGS = [
  defineMessage('Three crossings to none.'),
  defineMessage('Three crossings to one.'),
  defineMessage('Three crossings to two.'),
];

/** What a match has in place of the one-player game's. */
export const parts: ModeParts<MatchState, Action, MatchCue> = {
  goal: defineMessage('Race from island to island. A hit sends you back, and three crossings win.'),
  createView,
  describeEnd: ({ players }) =>
    translate(ENDINGS[Math.min(...players.map(({ crossings }) => crossings))] ?? ''),
  createComputer: createMatchPlayer,
  readings: {
    score: defineMessage('Crossings', {
      desc: 'The races that a player has won. About 10 characters.',
    }),
  },
  sides: 'left-right',
};
