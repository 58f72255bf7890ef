import type { Direction } from './bindings.js';
import type { WorldPoint } from './command-buffer.js';
import { BUTTONS, comesFrom, FIELDS, type DeviceLink } from './device.js';

/** How far a finger travels, in CSS pixels, before it swipes rather than taps. */
const SWIPE_PIXELS = 22;

interface Contact {
  start: { x: number; y: number };
  swiped: boolean;
}

/** Feeds the mouse, pens and fingers on `target` to the buffer. */
export function listenToPointer<Action extends string>(
  target: HTMLElement,
  toWorld: (clientX: number, clientY: number) => WorldPoint,
  { buffer, input, signal }: DeviceLink<Action>,
): void {
  const contacts = new Map<number, Contact>();
  const control = (event: PointerEvent): string => `pointer ${event.pointerId}`;
  const follow = (event: PointerEvent): void => {
    if (input.bindings.pointer) buffer.point(toWorld(event.clientX, event.clientY));
  };

  /** A finger cannot hover, so it aims while it is down. */
  const aims = (event: PointerEvent): boolean =>
    event.pointerType === 'touch' && input.bindings.pointer === true;

  const down = (event: PointerEvent): void => {
    if (!input.enabled || event.button !== 0 || comesFrom(event, `${BUTTONS}, ${FIELDS}, label`))
      return;
    const start = { x: event.clientX, y: event.clientY };
    contacts.set(event.pointerId, { start, swiped: false });
    buffer.forgetPointer();
    follow(event);
    const { press } = input.bindings;
    if (press) {
      buffer.hold(control(event), press);
      if (!aims(event)) buffer.tap(press);
    }
  };

  const move = (event: PointerEvent): void => {
    if (!input.enabled) return;
    const contact = contacts.get(event.pointerId);
    const steers = event.pointerType === 'mouse' && target.matches(':hover, :focus-within');
    if (contact || steers) follow(event);
    if (!contact || contact.swiped) return;

    const direction = swipeDirection(
      event.clientX - contact.start.x,
      event.clientY - contact.start.y,
    );
    contact.swiped = direction !== undefined;
    const action = direction && input.bindings.swipe?.[direction];
    if (action) buffer.tap(action);
  };

  const end = (event: PointerEvent): void => {
    const contact = contacts.get(event.pointerId);
    if (contact && input.enabled && event.type === 'pointerup') {
      const { tap, press } = input.bindings;
      if (tap && !contact.swiped) buffer.tap(tap);
      if (press && aims(event)) buffer.tap(press);
    }
    contacts.delete(event.pointerId);
    buffer.release(control(event));
  };

  target.addEventListener('pointerdown', down, { signal });
  // On the document, so that a pointer that has left the game still steers and still lets go.
  const page = target.ownerDocument;
  page.addEventListener('pointermove', move, { signal });
  page.addEventListener('pointerup', end, { signal });
  page.addEventListener('pointercancel', end, { signal });
}

function swipeDirection(x: number, y: number): Direction | undefined {
  if (Math.hypot(x, y) < SWIPE_PIXELS) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}
