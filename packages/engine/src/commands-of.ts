import { IDLE, type Command } from './command.js';
import type { StepContext } from './rules.js';

/** Both players' commands, for the `step` of a match. A second player who was given none is idle. */
export function commandsOf<Action extends string>(
  first: Command<Action>,
  { second = IDLE }: Pick<StepContext, 'second'>,
): [Command<Action>, Command<Action>] {
  return [first, second as Command<Action>];
}
