import * as format from './command-format.js';
import { FIELD, type NumberWriter } from './command-format.js';
import type { Command } from './command.js';

/** Turns ticks into numbers. A tick in which nothing changes costs nothing. */
export class CommandWriter<Action extends string> {
  readonly #actions: readonly Action[];
  readonly #numbers: NumberWriter;
  /** By player. */
  #held: readonly (readonly Action[])[] = [[]];
  #quietTicks = 0;

  constructor(actions: readonly Action[], numbers: NumberWriter) {
    this.#actions = actions;
    this.#numbers = numbers;
  }

  /** Adds one tick, and returns its commands exactly as they will be read back. */
  add(given: readonly Command<Action>[]): readonly Command<Action>[] {
    let quiet = given.length === this.#held.length;
    for (let player = 0; quiet && player < given.length; player++) {
      quiet = flagsOf(given[player] as Command, this.#held[player]) === 0;
    }
    if (quiet) {
      this.#quietTicks++;
      return given;
    }

    // Everything is checked before anything is written, so a bad command leaves no trace.
    if (given.length < 1 || given.length > format.MAX_PLAYERS) {
      throw new RangeError(
        `A tick takes 1 or ${format.MAX_PLAYERS} commands, not ${given.length}.`,
      );
    }
    const commands = given.map((command) => this.#check(command));
    this.#numbers.write(this.#quietTicks, FIELD.quiet);
    commands.forEach((command, player) => this.#write(command, player, commands.length));
    this.#held = commands.map(({ held }) => [...held]);
    this.#quietTicks = 0;
    return commands;
  }

  #check({ held, pressed, pointer, stick, size }: Command<Action>): Command<Action> {
    this.#checkActions(held);
    this.#checkActions(pressed);
    const command: Command<Action> = { held, pressed };
    if (pointer) {
      command.pointer = { x: whole('pointer.x', pointer.x), y: whole('pointer.y', pointer.y) };
    }
    if (stick) command.stick = { x: whole('stick.x', stick.x), y: whole('stick.y', stick.y) };
    if (size) {
      const width = whole('size.width', size.width);
      command.size = { width, height: whole('size.height', size.height) };
    }
    return command;
  }

  #checkActions(list: readonly Action[]): void {
    if (list.length > format.MAX_ACTIONS) {
      throw new RangeError(
        `A command lists up to ${format.MAX_ACTIONS} actions, not ${list.length}.`,
      );
    }
    for (const action of list) {
      if (this.#actions.includes(action)) continue;
      throw new RangeError(`"${action}" is not an action; use ${this.#actions.join(', ')}.`);
    }
  }

  #write(command: Command<Action>, player: number, players: number): void {
    const { held, pressed, pointer, stick, size } = command;
    const base = player * format.FIELDS_PER_PLAYER;
    const flags = flagsOf(command, this.#held[player]);
    this.#numbers.write(
      flags | (player + 1 < players ? format.NEXT_PLAYER : 0),
      base + FIELD.flags,
    );
    if (flags & format.HELD) this.#writeActions(held, base);
    if (flags & format.PRESSED) this.#writeActions(pressed, base);
    if (pointer) this.#writePair(pointer.x, pointer.y, base + FIELD.pointer);
    if (stick) this.#writePair(stick.x, stick.y, base + FIELD.stick);
    if (size) this.#writePair(size.width, size.height, base + FIELD.size);
  }

  #writeActions(list: readonly Action[], base: number): void {
    this.#numbers.write(list.length, base + FIELD.count);
    for (const action of list) {
      this.#numbers.write(this.#actions.indexOf(action), base + FIELD.action);
    }
  }

  #writePair(first: number, second: number, field: number): void {
    this.#numbers.write(first, field);
    this.#numbers.write(second, field + 1);
  }
}

function flagsOf(command: Command, heldBefore: readonly string[] = []): number {
  const { held } = command;
  let heldChanged = held.length !== heldBefore.length;
  for (let index = 0; index < held.length; index++)
    heldChanged ||= held[index] !== heldBefore[index];
  return (
    (heldChanged ? format.HELD : 0) |
    (command.pressed.length > 0 ? format.PRESSED : 0) |
    (command.pointer ? format.POINTER : 0) |
    (command.stick ? format.STICK : 0) |
    (command.size ? format.SIZE : 0)
  );
}

function whole(name: string, value: number): number {
  // Adding 0 turns -0, which no record can hold, into 0.
  if (Math.abs(value) <= format.MAX_COORDINATE) return Math.round(value) + 0;
  throw new RangeError(
    `A command's ${name} must be within ±${format.MAX_COORDINATE}, not ${value}.`,
  );
}
