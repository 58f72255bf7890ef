import { NumberWriter } from './bytes.js';
import type { Command } from './command.js';

// A change is the count of ticks that only repeated `held`, these flags, then the flagged fields.
export const HELD = 1;
export const PRESSED = 2;
export const POINTER = 4;
export const STICK = 8;
export const SIZE = 16;

/** Packs a run's commands. A tick in which nothing changes costs nothing. */
export class Recording<Action extends string> {
  readonly #actions: readonly Action[];
  readonly #numbers = new NumberWriter();
  #held: readonly Action[] = [];
  #quietTicks = 0;

  constructor(actions: readonly Action[]) {
    this.#actions = actions;
  }

  /** Adds one tick, and returns its command exactly as a replay will give it back. */
  add(given: Command<Action>): Command<Action> {
    const heldChanged =
      given.held.length !== this.#held.length ||
      given.held.some((action, index) => action !== this.#held[index]);
    const flags =
      (heldChanged ? HELD : 0) |
      (given.pressed.length > 0 ? PRESSED : 0) |
      (given.pointer ? POINTER : 0) |
      (given.stick ? STICK : 0) |
      (given.size ? SIZE : 0);
    if (flags === 0) {
      this.#quietTicks++;
      return given;
    }

    // Everything is checked before anything is written, so a bad command leaves no trace.
    const { held, pressed, pointer, stick, size } = given;
    const change = [this.#quietTicks, flags];
    const command: Command<Action> = { held, pressed };
    if (heldChanged) change.push(held.length, ...this.#indices(held));
    if (pressed.length > 0) change.push(pressed.length, ...this.#indices(pressed));
    if (pointer) {
      command.pointer = { x: whole('pointer.x', pointer.x), y: whole('pointer.y', pointer.y) };
      change.push(command.pointer.x, command.pointer.y);
    }
    if (stick) {
      command.stick = { x: whole('stick.x', stick.x), y: whole('stick.y', stick.y) };
      change.push(command.stick.x, command.stick.y);
    }
    if (size) {
      const width = whole('size.width', size.width);
      command.size = { width, height: whole('size.height', size.height) };
      change.push(width, command.size.height);
    }

    for (const value of change) this.#numbers.write(value);
    if (heldChanged) this.#held = [...held];
    this.#quietTicks = 0;
    return command;
  }

  toBytes(): number[] {
    return this.#numbers.toBytes();
  }

  #indices(actions: readonly Action[]): number[] {
    return actions.map((action) => {
      const index = this.#actions.indexOf(action);
      if (index >= 0) return index;
      throw new RangeError(`"${action}" is not an action; use ${this.#actions.join(', ')}.`);
    });
  }
}

const LARGEST_NUMBER = 1_000_000_000;

function whole(name: string, value: number): number {
  // Adding 0 turns -0, which no replay can hold, into 0.
  if (Math.abs(value) <= LARGEST_NUMBER) return Math.round(value) + 0;
  throw new RangeError(`A command's ${name} must be within ±${LARGEST_NUMBER}, not ${value}.`);
}
