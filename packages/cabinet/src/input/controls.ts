import { IDLE, VERSUS_MODE, type Command } from '@lilypad-arcade/engine';
import type { Point } from '@lilypad-arcade/geometry';
import { createInput, type Bindings, type Input, type KeyboardLayout } from '@lilypad-arcade/input';
import type { RunManager } from '@lilypad-arcade/runs';
import type { Settings } from '@lilypad-arcade/storage';
import type { LitElement } from 'lit';
import type { Game } from '../game.js';
import { whileConnected } from '../host/connection.js';
import { bindingsOf, type ControlTables, type Table } from './bindings.js';
import { keyName } from './key-name.js';

/** What a player plays with. A mouse goes with the keyboard. */
export type Device = 'keyboard' | 'touch' | 'gamepad';

/** The players of a match. */
export interface Seats {
  /** The keys of whoever has a seat, while those seats have inputs of their own. */
  readonly keys: Table<string> | undefined;
  /** Makes a command for each player, given that of the cabinet's own input. */
  poll(command: Command): Command[] | undefined;
}

interface ControlsSetup {
  game: Game;
  runs: RunManager;
  settings: { readonly values: Settings };
  toWorld: (clientX: number, clientY: number) => Point;
}

/** Turns devices into the game's commands, and knows what their controls are called. */
export class Controls {
  input: Input | undefined;
  /** A match stands still until its feature has set them. */
  seats: Seats | undefined;
  layout: KeyboardLayout | undefined;
  /** The names come with the code for gamepads. */
  buttonLabel: (button: number) => string = String;
  /** What the player used last, which is what hints speak of. */
  device: Device = 'keyboard';
  /** Whether the main pointer is a finger. The layout goes by this, so that no field moves in play. */
  hasTouchScreen = false;
  readonly #host: LitElement;
  readonly #setup: ControlsSetup;

  constructor(host: LitElement, setup: ControlsSetup) {
    this.#host = host;
    this.#setup = setup;
    whileConnected(host, (signal) => this.#connect(signal));
    host.addController({ hostUpdate: () => this.input && (this.input.bindings = this.bindings) });
    setup.runs.subscribe(() => {
      const playing = setup.runs.phase === 'playing';
      if (!this.input || this.input.enabled === playing) return;
      this.input.enabled = playing;
      // Presses from before a pause or an ending must not act after it.
      this.input.poll();
    });
  }

  get bindings(): Bindings & ControlTables {
    const { game, settings, runs } = this.#setup;
    const bindings = bindingsOf(game, settings.values, runs.mode);
    return { ...bindings, keys: { ...bindings.keys, ...this.seats?.keys } };
  }

  /** A command for each player, unless one of them is not there yet. */
  poll(): Command[] | undefined {
    const command = this.input?.poll() ?? IDLE;
    return this.#setup.runs.mode === VERSUS_MODE ? this.seats?.poll(command) : [command];
  }

  use(device: Device): void {
    if (device === this.device) return;
    this.device = device;
    this.#host.requestUpdate();
  }

  /** The names of the keys or buttons of an action, on the device in use. */
  labelsOf(action: string): string[] {
    const { keys, buttons } = this.bindings;
    if (this.device === 'gamepad') return buttons[action]?.map(this.buttonLabel) ?? [];
    return keys[action]?.map((code) => keyName(code, this.layout)) ?? [];
  }

  #connect(signal: AbortSignal): void {
    const host = this.#host;
    this.hasTouchScreen = matchMedia('(pointer: coarse)').matches;
    if (this.hasTouchScreen) this.device = 'touch';
    let pressedWith: Device | undefined;
    const usePointer = (): void => {
      if (pressedWith) this.use(pressedWith);
      pressedWith = undefined;
    };
    // Some versions of iOS call a tap's click a mouse, so only the press is believed.
    const notePress = ({ pointerType }: PointerEvent): void => {
      pressedWith = pointerType === 'mouse' ? 'keyboard' : 'touch';
      // On a panel it waits for the click: new hints move the buttons, and the press would miss.
      if (this.input?.enabled) usePointer();
    };
    host.addEventListener('pointerdown', notePress, { signal });
    host.addEventListener('click', ({ detail }) => detail > 0 && usePointer(), { signal });
    const input = createInput({
      ...this.#setup,
      target: host,
      bindings: this.bindings,
      swipesInWorld: true,
      accepts: () => !this.seats?.keys,
    });
    input.enabled = false;
    this.input = input;
    signal.addEventListener('abort', () => input.dispose());
  }
}
