import type { ModeParts } from '@lilypad-arcade/cabinet';
import { defineMessage, msg, str } from '@lilypad-arcade/cabinet/localize';
import { createModelPlayer } from '../model-player/index.js';
import type { Action, MatchCue, MatchState } from '../rules/index.js';
import { rivalOf } from '../rules/versus/seats.js';
import { createView } from './draw/index.js';

export { matchRules as rules } from '../rules/versus/index.js';

/** What the cabinet shows of a duel, and its computer player. */
export const parts: ModeParts<MatchState, Action, MatchCue> = {
  goal: defineMessage('Break through the wall and past the other paddle. Five goals win.'),
  sides: 'bottom-top',
  readings: { score: defineMessage('Goals', { desc: 'As in football. About 10 characters.' }) },
  createView,
  createComputer: createModelPlayer,
  describeEnd({ players, victor, ticksLeft }) {
    const [winner, loser] = [players[victor ?? 0], players[rivalOf(victor ?? 0)]];
    if (winner.goals === loser.goals) {
      return winner.bricks === loser.bricks
        ? msg('Time ran out with goals and bricks level, so a toss decided.')
        : msg(
            str`Time ran out with goals level, so bricks decided: ${winner.bricks} to ${loser.bricks}.`,
          );
    }
    return ticksLeft === 0
      ? msg(str`Time ran out with the goals at ${winner.goals} to ${loser.goals}.`)
      : msg(str`${winner.goals} {0, plural, one {goal} other {goals}} to ${loser.goals}.`);
  },
};
