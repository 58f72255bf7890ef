import type { Command } from '@lilypad-arcade/engine';
import type { Point } from '@lilypad-arcade/geometry';
import { actionOf, type Bindings } from '@lilypad-arcade/input';

/** One thing that a hand does: to a key, by its code, or to the mouse, in world units. */
export type Gesture = { type: 'down' | 'up'; key: string } | { type: 'point'; at: Point };

/** What to do before a tick, and the command that the game then gets. */
export interface Move {
  gestures: Gesture[];
  command: Command;
}

/** With one of these down, a key is the browser's shortcut and not the game's. */
const SHORTCUT_KEY = /^(Control|Alt|Meta)/;

/** Turns a bot's commands into what a player at a keyboard and mouse would do. */
export class GesturePlanner {
  readonly #bindings: Bindings;
  readonly #held = new Set<string>();
  #pointer: Point | undefined;

  constructor(bindings: Bindings) {
    this.#bindings = bindings;
  }

  /** A key cannot be held without being pressed, so the command may differ from the bot's. */
  next({ held, pressed, pointer, stick }: Command): Move {
    if (stick) {
      throw new Error(
        'The bot tilts a stick, which keys and a mouse cannot do. Give it the actions of the keys, or tilt the gamepad fixture.',
      );
    }
    const gestures: Gesture[] = [];
    const release = (action: string): void => {
      if (this.#held.delete(action)) gestures.push({ type: 'up', key: this.#keyOf(action) });
    };
    const newlyHeld = held.filter((action) => !this.#held.has(action) && !pressed.includes(action));
    const presses = [...pressed, ...new Set(newlyHeld)];
    for (const action of this.#held) if (!held.includes(action)) release(action);
    for (const action of presses) {
      release(action);
      gestures.push({ type: 'down', key: this.#keyOf(action) });
      this.#held.add(action);
      if (!held.includes(action)) release(action);
    }

    const command: Command = { held: [...this.#held], pressed: presses };
    const at = pointer && this.#movePointer(pointer);
    if (!at) return { gestures, command };
    return { gestures: [...gestures, { type: 'point', at }], command: { ...command, pointer: at } };
  }

  #keyOf(action: string): string {
    const { keys } = this.#bindings;
    const key = keys[action]?.find(
      (code) => !SHORTCUT_KEY.test(code) && actionOf(keys, code) === action,
    );
    if (key) return key;
    throw new Error(`The bot asks for "${action}", which has no key in the game's bindings.`);
  }

  /** A mouse reports whole units, and only when it moves. */
  #movePointer({ x, y }: Point): Point | undefined {
    if (!this.#bindings.pointer) {
      throw new Error("The bot moves a pointer, but the game's bindings have no `pointer`.");
    }
    const at = { x: Math.round(x), y: Math.round(y) };
    if (at.x === this.#pointer?.x && at.y === this.#pointer.y) return undefined;
    return (this.#pointer = at);
  }
}
