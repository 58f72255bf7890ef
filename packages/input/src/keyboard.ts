import { actionOf, BUTTONS, comesFrom, FIELDS, type DeviceLink } from './device.js';

const SCROLLING_KEY = /^(Arrow|Space$|Page|Home$|End$)/;
const ACTIVATING_KEY = /^(Space|Enter|NumpadEnter)$/;

/** Whether a key press is a game's to take: not a shortcut, typing, or the press of a button. */
export function isGameKey(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return false;
  if (comesFrom(event, FIELDS)) return false;
  return !(ACTIVATING_KEY.test(event.code) && comesFrom(event, BUTTONS));
}

/** Feeds the keys pressed while focus is inside `target` to the buffer. */
export function listenToKeyboard<Action extends string>(
  target: HTMLElement,
  { buffer, input, accepts, signal }: DeviceLink<Action>,
): void {
  const press = (event: KeyboardEvent): void => {
    if (!isGameKey(event) || !accepts(event)) return;
    const action = actionOf(input.bindings.keys, event.code);
    if (input.enabled && (action || SCROLLING_KEY.test(event.code))) event.preventDefault();
    if (!action || event.repeat) return;
    // Held even while disabled, so that a key already down counts when play resumes.
    buffer.hold(event.code, action);
    input.press(event.code, action);
  };
  const release = (event: KeyboardEvent): void => {
    // macOS sends no keyup for keys released while Command is down.
    if (event.key === 'Meta') buffer.releaseAll();
    else buffer.release(event.code);
  };
  target.addEventListener('keydown', press, { signal });
  target.addEventListener('keyup', release, { signal });
}
