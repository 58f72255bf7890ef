import { repeatsOf } from '@lilypad-arcade/cabinet/menus';

/** How long hands go on after a press, or after a test play has ended. */
const BUSY_MS = 500;
/** Two presses of a key that are closer than this are one. */
const DOUBLE_PRESS_MS = 250;

interface Press {
  button: Element;
  isRepeatedBy: (press: MouseEvent) => boolean;
}

let lastPagesPress: Press | undefined;

/** Notes a click that may lead to another page, so that `ignoreSecondPresses` keeps its second half from that. */
export function noteLeavingClick(click: MouseEvent): void {
  lastPagesPress = pressOf(click);
}

/**
 * Has each button or link under `root` act once for a double click, a double tap or a held or doubled key, unless it is
 * marked `data-repeats`. The second press is also kept from whatever the first has put in its place.
 * With `playsInDialog`, keys do nothing for a moment after a dialog has closed.
 */
export function ignoreSecondPresses(
  root: Node,
  signal: AbortSignal,
  { playsInDialog = false } = {},
): void {
  let first = lastPagesPress;
  lastPagesPress = undefined;
  let keyed: { button?: Element; untilMs: number } = { untilMs: 0 };
  let byMouse = true;
  let keysLockedUntilMs = 0;

  const isOwn = (button: Element | undefined): boolean => button?.getRootNode() === root;
  const actsOnce = (button: Element | undefined): boolean =>
    isOwn(button) && !button?.hasAttribute('data-repeats');

  function isSecond(press: MouseEvent): boolean {
    // The game in a test play guards its own buttons, until it has gone.
    if (!first || (first.button.isConnected && !isOwn(first.button))) return false;
    if (buttonOf(press) === first.button && !actsOnce(first.button)) return false;
    // Only the events of a real mouse count clicks, and by the player's own setting.
    return byMouse && press.type !== 'pointerdown' ? press.detail > 1 : first.isRepeatedBy(press);
  }

  function pointerDown(event: PointerEvent): void {
    byMouse = event.pointerType === 'mouse';
    if (isSecond(event)) event.stopPropagation();
  }

  function click(event: MouseEvent): void {
    const button = buttonOf(event);
    // A key or a gamepad clicks with no count and no place.
    if (event.detail === 0) {
      const nowMs = performance.now();
      const again = actsOnce(button) && button === keyed.button && nowMs < keyed.untilMs;
      if (again || (isOwn(button) && nowMs < keysLockedUntilMs)) swallow(event);
      else keyed = { button, untilMs: nowMs + DOUBLE_PRESS_MS };
    } else if (isSecond(event)) swallow(event);
    else first = pressOf(event);
  }

  function keyDown(event: KeyboardEvent): void {
    if (event.repeat && ['Enter', ' '].includes(event.key) && actsOnce(buttonOf(event)))
      swallow(event);
  }

  const options = { signal, capture: true };
  addEventListener('pointerdown', pointerDown, options);
  addEventListener('mousedown', (event) => isSecond(event) && swallow(event), options);
  addEventListener('click', click, options);
  addEventListener('keydown', keyDown, options);
  if (playsInDialog)
    root.addEventListener(
      'close',
      () => (keysLockedUntilMs = performance.now() + BUSY_MS),
      options,
    );
}

function pressOf(click: MouseEvent): Press | undefined {
  const button = buttonOf(click);
  return button && { button, isRepeatedBy: repeatsOf(click, BUSY_MS) };
}

function buttonOf(event: Event): Element | undefined {
  return event
    .composedPath()
    .find(
      (node): node is Element =>
        node instanceof Element && node.matches('button, .button, a[href]'),
    );
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
