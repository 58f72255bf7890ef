import type { Command } from './command.js';
import type { Random } from './random.js';
import type { Bot } from './rules.js';

/** Mashes every control that a command has. */
export function randomPlayer<State, Action extends string>(
  actions: readonly Action[],
  random: Random,
): Bot<State, Action> {
  let held: Action[] = [];
  return () => {
    if (random.chance(0.1)) held = actions.filter(() => random.chance(0.3));
    const command: Command<Action> = { held, pressed: actions.filter(() => random.chance(0.03)) };
    if (random.chance(0.1)) {
      command.pointer = { x: random.integer(-200, 1200), y: random.integer(-200, 1200) };
    }
    if (random.chance(0.05)) {
      command.stick = { x: random.integer(-100, 100), y: random.integer(-100, 100) };
    }
    if (random.chance(0.01)) {
      command.size = { width: random.integer(1, 3000), height: random.integer(1, 3000) };
    }
    return command;
  };
}
