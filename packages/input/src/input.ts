import type { Command } from '@lilypad-arcade/engine';
import type { Bindings } from './bindings.js';
import { CommandBuffer, type WorldPoint } from './command-buffer.js';
import { listenToKeyboard } from './keyboard.js';
import { listenToPointer } from './pointer.js';
import { Steering } from './steering.js';

/** Where an input listens, and what its controls mean. */
export interface InputSetup<Action extends string> {
  /** Takes keys while it has focus, and presses that land on it. Give it a `tabindex`. */
  target: HTMLElement;
  bindings: Bindings<Action>;
  /** Turns a place in the viewport into one in the world. The default is CSS pixels in `target`. */
  toWorld?: (clientX: number, clientY: number) => WorldPoint;
  /** Whether swipes are measured in the world too, so that they follow a game that its page has turned. */
  swipesInWorld?: boolean;
  /**
   * Whether a key press, a touch or a move of the mouse is this input's, where each player has one on
   * the same target. A finger stays with the input on whose side it landed.
   */
  accepts?: (event: KeyboardEvent | PointerEvent) => boolean;
}

/** Turns devices into one command per tick. */
export interface Input<Action extends string = string> {
  /** While false, presses are not collected and the page keeps its keys. It starts true. */
  enabled: boolean;
  /** Set it to change the controls. */
  bindings: Bindings<Action>;
  /** Where the pointer has moved to since the last `poll`, for drawing without a tick's delay. */
  readonly pointer: WorldPoint | undefined;
  /** Presses an action from another device, such as a gamepad. `control` names what holds it. */
  press(control: string, action: Action): void;
  /** Lets go of what `press` began with this `control`. */
  release(control: string): void;
  /** Sets the tilt of the stick, from -100 to 100 each way, or none. */
  tilt(stick: Command['stick']): void;
  /** All that happened since the last call. Call it once a tick. */
  poll(): Command<Action>;
  /** Removes every listener. */
  dispose(): void;
}

/** Starts listening. */
export function createInput<Action extends string>({
  target,
  bindings,
  swipesInWorld = false,
  accepts = () => true,
  toWorld = (clientX, clientY) => {
    const { left, top } = target.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  },
}: InputSetup<Action>): Input<Action> {
  const buffer = new CommandBuffer<Action>();
  const steering = new Steering(() => input.bindings.pointer === 'steers');
  const listening = new AbortController();
  const { signal } = listening;
  const input: Input<Action> = {
    enabled: true,
    bindings,
    get pointer() {
      return buffer.movedPointer;
    },
    press(control, action) {
      if (!input.enabled) return;
      buffer.hold(control, action);
      buffer.tap(action);
      if (action !== input.bindings.press) steering.parkMouse();
    },
    release: (control) => buffer.release(control),
    tilt(stick) {
      buffer.tilt(input.bindings.stick ? stick : undefined);
      if (stick) steering.parkMouse();
    },
    poll: () => buffer.take(),
    dispose: () => listening.abort(),
  };

  const link = { buffer, input, accepts, steering, signal };
  listenToKeyboard(target, link);
  listenToPointer(target, { toWorld, swipesInWorld }, link);

  // After any of these, the release of what is down may never arrive.
  const releaseAll = (): void => buffer.releaseAll();
  target.addEventListener('focusout', releaseAll, { signal });
  target.ownerDocument.addEventListener('visibilitychange', releaseAll, { signal });
  target.ownerDocument.defaultView?.addEventListener('blur', releaseAll, { signal });
  target.addEventListener(
    'contextmenu',
    (event) => (input.enabled ? event.preventDefault() : releaseAll()),
    { signal },
  );
  return input;
}
