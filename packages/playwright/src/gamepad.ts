import { expect, type Locator, type Page } from '@playwright/test';
import { FRAME_MS } from './advance.js';
import { showGamepad, type PadState, type PadWindow } from './page-gamepads.js';

// prettier-ignore
const BUTTONS = [
  'A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start', 'L3', 'R3',
  'up', 'down', 'left', 'right', 'Home',
] as const;

/** A button of a standard gamepad: `A`, `B`, `X`, `Y`, `LB`, `Start`, `up` and so on. */
export type GamepadButtonName = (typeof BUTTONS)[number];

const GAMEPAD_SLOTS = 4;
/** A page polls gamepads once a frame, and may act on what it saw only in the next. */
const NOTICE_MS = 2 * FRAME_MS + 2;
const MAX_STEPS = 25;

/**
 * A standard gamepad that every frame of a page sees. Each change steps the stopped clock by two
 * frames, so that the page notices it.
 */
export class SimulatedGamepad {
  readonly #page: Page;
  readonly #state: PadState;

  /** `slot`, from 0 to 3, is its place in `navigator.getGamepads()`. It starts unplugged. */
  constructor(page: Page, slot = 0) {
    if (!Number.isInteger(slot) || slot < 0 || slot >= GAMEPAD_SLOTS) {
      throw new RangeError(`A gamepad's slot is from 0 to ${GAMEPAD_SLOTS - 1}, not ${slot}.`);
    }
    this.#page = page;
    this.#state = { index: slot, connected: false, ...atRest() };
  }

  /** Connects it, also for pages that open later. */
  plugIn(): Promise<void> {
    return this.#connect(true);
  }

  /** Disconnects it, whatever is held. */
  unplug(): Promise<void> {
    return this.#connect(false);
  }

  /** Presses a button and keeps it down. */
  hold(button: GamepadButtonName): Promise<void> {
    return this.#setButton(button, true);
  }

  /** Lets a button go. */
  release(button: GamepadButtonName): Promise<void> {
    return this.#setButton(button, false);
  }

  /** Presses and releases each button in turn. */
  async press(...buttons: GamepadButtonName[]): Promise<void> {
    for (const button of buttons) {
      await this.hold(button);
      await this.release(button);
    }
  }

  /** Holds the left stick, from -1 to 1 each way. Right and down are positive. */
  async tilt(x: number, y: number): Promise<void> {
    if (!(Math.abs(x) <= 1 && Math.abs(y) <= 1)) {
      throw new RangeError(`A stick tilts from -1 to 1 each way, not to ${x}, ${y}.`);
    }
    await this.#change({ axes: [x, y, 0, 0] });
  }

  /** How many times the open page has made it rumble. */
  async rumbles(): Promise<number> {
    const count = (slot: number): number =>
      (window as PadWindow).simulatedGamepads?.rumbles[slot] ?? 0;
    const counts = this.#page.frames().map((frame) => frame.evaluate(count, this.#state.index));
    return (await Promise.all(counts)).reduce((sum, next) => sum + next, 0);
  }

  /** Steers through a menu with the D-pad, as a player would, until a control has focus. */
  async goTo(control: Locator): Promise<void> {
    for (let step = 0; step < MAX_STEPS; step++) {
      const direction = await control.evaluate(directionFromFocus);
      if (!direction) break;
      await this.press(direction);
    }
    await expect(control).toBeFocused();
  }

  async #connect(connected: boolean): Promise<void> {
    Object.assign(this.#state, { connected }, atRest());
    await this.#page.addInitScript(showGamepad, this.#state);
    await this.#show();
  }

  async #setButton(button: GamepadButtonName, down: boolean): Promise<void> {
    const index = BUTTONS.indexOf(button);
    if (index < 0) throw new RangeError(`There is no "${button}" among ${BUTTONS.join(', ')}.`);
    await this.#change({ pressed: this.#state.pressed.with(index, down) });
  }

  async #change(change: Partial<PadState>): Promise<void> {
    if (!this.#state.connected) throw new Error('This gamepad is unplugged. Call plugIn() first.');
    Object.assign(this.#state, change);
    await this.#show();
  }

  async #show(): Promise<void> {
    await Promise.all(this.#page.frames().map((frame) => frame.evaluate(showGamepad, this.#state)));
    await this.#page.clock.runFor(NOTICE_MS);
  }
}

function atRest(): Pick<PadState, 'axes' | 'pressed'> {
  return { axes: [0, 0, 0, 0], pressed: BUTTONS.map(() => false) };
}

/** Runs in the page. */
function directionFromFocus(target: Element): GamepadButtonName | undefined {
  let active = document.activeElement ?? document.body;
  while (active.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
  if (active === target) return undefined;
  // While a cabinet itself has focus, its main button stands for it.
  const from = (active.shadowRoot?.querySelector('.primary') ?? active).getBoundingClientRect();
  const to = target.getBoundingClientRect();
  if (to.top >= from.bottom) return 'down';
  if (to.bottom <= from.top) return 'up';
  return to.left < from.left ? 'left' : 'right';
}
