import { NumberReader } from './bytes.js';
import type { Command } from './command.js';
import { HELD, POINTER, PRESSED, SIZE, STICK } from './recording.js';
import { SnapshotError } from './snapshot.js';

/** Gives back, tick by tick, the commands that a `Recording` packed. */
export class CommandReader<Action extends string> {
  readonly #actions: readonly Action[];
  #numbers: NumberReader;
  #quiet: Command<Action> = { held: [], pressed: [] };
  /** Until the next change. Unknown until it has been read. */
  #quietTicks: number | undefined;

  constructor(actions: readonly Action[], bytes: readonly number[]) {
    this.#actions = actions;
    this.#numbers = new NumberReader(bytes);
  }

  next(): Command<Action> {
    const numbers = this.#numbers;
    this.#quietTicks ??= numbers.done ? Infinity : numbers.readCount();
    if (this.#quietTicks-- > 0) return this.#quiet;
    this.#quietTicks = undefined;

    const flags = numbers.read();
    if (flags & HELD) this.#quiet = { held: this.#readActions(), pressed: [] };
    const command = { ...this.#quiet };
    if (flags & PRESSED) command.pressed = this.#readActions();
    if (flags & POINTER) command.pointer = { x: numbers.read(), y: numbers.read() };
    if (flags & STICK) command.stick = { x: numbers.read(), y: numbers.read() };
    if (flags & SIZE) command.size = { width: numbers.read(), height: numbers.read() };
    return command;
  }

  /** A reader that goes on from here by itself. */
  fork(): CommandReader<Action> {
    const fork = new CommandReader(this.#actions, []);
    fork.#numbers = this.#numbers.fork();
    fork.#quiet = this.#quiet;
    fork.#quietTicks = this.#quietTicks;
    return fork;
  }

  #readActions(): Action[] {
    const list: Action[] = [];
    for (let left = this.#numbers.readCount(); left > 0; left--) {
      const action = this.#actions[this.#numbers.read()];
      if (action === undefined) throw new SnapshotError('This replay holds an unknown action.');
      list.push(action);
    }
    return list;
  }
}
