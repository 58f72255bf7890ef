import * as format from './command-format.js';
import { FIELD, type NumberReader } from './command-format.js';
import { IDLE, type Command } from './command.js';

/** Gives back, tick by tick, the commands that a `CommandWriter` was given. */
export class CommandReader<Action extends string> {
  readonly #actions: readonly Action[];
  readonly #numbers: NumberReader;
  #quiet: readonly Command<Action>[] = [IDLE];
  /** Until the next change. Unknown until it has been read. */
  #quietTicks: number | undefined;

  constructor(actions: readonly Action[], numbers: NumberReader) {
    this.#actions = actions;
    this.#numbers = numbers;
  }

  /** The commands of the next tick, one for each player. */
  next(): readonly Command<Action>[] {
    this.#quietTicks ??= this.#numbers.done ? Infinity : this.#read(FIELD.quiet, 0, Infinity);
    if (this.#quietTicks-- > 0) return this.#quiet;
    this.#quietTicks = undefined;

    const commands: Command<Action>[] = [];
    for (let more = true; more;) {
      if (commands.length === format.MAX_PLAYERS) throw this.#numbers.error('is damaged');
      const base = commands.length * format.FIELDS_PER_PLAYER;
      const flags = this.#read(base + FIELD.flags, 0, 2 * format.NEXT_PLAYER - 1);
      commands.push(this.#readCommand(flags, base, this.#quiet[commands.length] ?? IDLE));
      more = (flags & format.NEXT_PLAYER) !== 0;
    }
    this.#quiet = commands.map(({ held }) => ({ held, pressed: IDLE.pressed }));
    return commands;
  }

  #readCommand(flags: number, base: number, before: Command<Action>): Command<Action> {
    const command: Command<Action> = {
      held: flags & format.HELD ? this.#readActions(base) : before.held,
      pressed: flags & format.PRESSED ? this.#readActions(base) : IDLE.pressed,
    };
    if (flags & format.POINTER) command.pointer = this.#readPair(base + FIELD.pointer);
    if (flags & format.STICK) command.stick = this.#readPair(base + FIELD.stick);
    if (flags & format.SIZE) {
      const { x: width, y: height } = this.#readPair(base + FIELD.size);
      command.size = { width, height };
    }
    return command;
  }

  #readActions(base: number): Action[] {
    const list: Action[] = [];
    for (let left = this.#read(base + FIELD.count, 0, Infinity); left > 0; left--) {
      const action = this.#actions[this.#numbers.read(base + FIELD.action)];
      if (action === undefined) throw this.#numbers.error('holds an unknown action');
      if (list.push(action) > format.MAX_ACTIONS) throw this.#numbers.error('is damaged');
    }
    return list;
  }

  #readPair(field: number): { x: number; y: number } {
    const max = format.MAX_COORDINATE;
    return { x: this.#read(field, -max, max), y: this.#read(field + 1, -max, max) };
  }

  #read(field: number, min: number, max: number): number {
    const value = this.#numbers.read(field);
    if (value < min || value > max) throw this.#numbers.error('is damaged');
    return value;
  }
}
