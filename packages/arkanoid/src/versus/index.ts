import type { ModeParts } from '@lilypad-arcade/cabinet';
import { createModelPlayer } from '../model-player/index.js';
import type { Action, MatchCue, MatchState } from '../rules/index.js';
import { rivalOf } from '../rules/versus/seats.js';
import { createView } from './draw/index.js';

export { matchRules as rules } from '../rules/versus/index.js';

/** What the cabinet shows of a duel, and its computer player. */
export const parts: ModeParts<MatchState, Action, MatchCue> = {
  goal: 'Break through the wall and past the other paddle. Five goals win.',
  sides: 'bottom-top',
  readings: { score: 'Goals' },
  createView,
  createComputer: createModelPlayer,
  describeEnd({ players, victor, ticksLeft }) {
    const [winner, loser] = [players[victor ?? 0], players[rivalOf(victor ?? 0)]];
    if (winner.goals === loser.goals) {
      return winner.bricks === loser.bricks
        ? 'Time ran out with goals and bricks level, so a toss decided.'
        : `Time ran out with goals level, so bricks decided: ${winner.bricks} to ${loser.bricks}.`;
    }
    return ticksLeft === 0
      ? `Time ran out with the goals at ${winner.goals} to ${loser.goals}.`
      : `${winner.goals} goals to ${loser.goals}.`;
  },
};
