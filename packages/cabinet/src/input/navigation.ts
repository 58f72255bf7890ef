import { PAD } from '@lilypad-arcade/input';
import {
  controlsOf,
  deepActiveElement,
  modalDialogOf,
  nearestTowards,
  type Step,
} from './focus-map.js';

/** Offered to the focused control first, with the button as its detail. Cancel it to take the press. */
export const GAMEPAD_PRESS = 'arcade-gamepad-press';

const SCROLL_PIXELS = 160;
const STEPS: Readonly<Record<number, Step>> = {
  [PAD.up]: { x: 0, y: -1 },
  [PAD.down]: { x: 0, y: 1 },
  [PAD.left]: { x: -1, y: 0 },
  [PAD.right]: { x: 1, y: 0 },
};

/**
 * Works the controls under `root` with a gamepad button: directions move focus or change a value, A
 * presses, and B closes a dialog. With no control focused, they start from the one that matches
 * `home`. Returns false if the button had nothing to do.
 */
export function navigateByGamepad(root: Element, button: number, home: string): boolean {
  const active = deepActiveElement();
  const offer = new CustomEvent(GAMEPAD_PRESS, {
    detail: button,
    bubbles: true,
    composed: true,
    cancelable: true,
  });
  if (active && !active.dispatchEvent(offer)) return true;

  const dialog = modalDialogOf(root);
  if (dialog && button === PAD.b) dialog.close();
  const controls = controlsOf(dialog ?? root);
  const focused = controls.find((control) => control === active);
  const current = focused ?? controls.find((control) => control.matches(home)) ?? controls[0];
  const step = STEPS[button];
  if (!current || (!step && button !== PAD.a)) return dialog !== undefined;

  if (!step) press(current);
  else if (!focused && !current.matches('.primary')) show(current);
  else if (!(step.x !== 0 && adjust(current, step.x))) {
    const next = nearestTowards(current, step, controls);
    if (next) show(next);
    else if (dialog) dialog.scrollBy(0, step.y * SCROLL_PIXELS);
    else if (root === document.body) scrollBy(0, step.y * SCROLL_PIXELS);
  }
  return true;
}

function show(control: HTMLElement): void {
  control.focus({ preventScroll: true, focusVisible: true });
  control.scrollIntoView({ block: 'nearest' });
}

function press(control: HTMLElement): void {
  if (control instanceof HTMLSelectElement) adjust(control, 1);
  else control.click();
}

/** Moves a slider or a list by one step. Returns false for any other control. */
function adjust(control: HTMLElement, steps: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + steps + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && control.type === 'range') {
    control.valueAsNumber += steps * Number(control.step || 1);
  } else {
    return false;
  }
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
