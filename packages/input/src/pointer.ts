import type { Direction } from './bindings.js';
import type { WorldPoint } from './command-buffer.js';
import { BUTTONS, comesFrom, FIELDS, type DeviceLink } from './device.js';
import { hasTravelled, type Place } from './steering.js';

interface Contact {
  start: Place;
  dragged: boolean;
  /** A finger cannot hover, so one that steers aims while it is down, and presses as it lifts. */
  aims: boolean;
}

interface PointerMapping {
  toWorld: (clientX: number, clientY: number) => WorldPoint;
  swipesInWorld: boolean;
}

/** Feeds the mouse, pens and fingers on `target` to the buffer. */
export function listenToPointer<Action extends string>(
  target: HTMLElement,
  { toWorld, swipesInWorld }: PointerMapping,
  { buffer, input, accepts, steering, signal }: DeviceLink<Action>,
): void {
  const contacts = new Map<number, Contact>();
  const control = (event: PointerEvent): string => `pointer ${event.pointerId}`;
  const inWorld = ({ clientX, clientY }: Place): WorldPoint => toWorld(clientX, clientY);
  const forSwipe = (place: Place): WorldPoint =>
    swipesInWorld ? inWorld(place) : { x: place.clientX, y: place.clientY };

  /** Steers by the pointer if it is the one to follow, and says whether it was. */
  const follow = (event: PointerEvent, contact: Contact | undefined): boolean => {
    const landed = event.type === 'pointerdown';
    const moment = contact?.dragged ? 'dragged' : 'resting';
    const followed =
      event.pointerType === 'mouse'
        ? accepts(event) &&
          steering.followsMouse(event, landed) &&
          (contact || target.matches(':hover, :focus-within'))
        : contact && steering.followsContact(event.pointerId, landed ? 'landed' : moment);
    if (!followed || !input.enabled || !input.bindings.pointer) return false;
    if (landed) buffer.forgetPointer();
    buffer.point(inWorld(event));
    return true;
  };

  const down = (event: PointerEvent): void => {
    if (!input.enabled || event.button !== 0 || !accepts(event)) return;
    if (comesFrom(event, `${BUTTONS}, ${FIELDS}, label`)) return;
    const contact: Contact = { start: event, dragged: false, aims: false };
    contacts.set(event.pointerId, contact);
    // No other finger is down, even if the end of one never arrived.
    if (event.isPrimary) steering.release();
    contact.aims = follow(event, contact) && event.pointerType === 'touch';
    const { press } = input.bindings;
    if (press) {
      buffer.hold(control(event), press);
      if (!contact.aims) buffer.tap(press);
    }
  };

  const move = (event: PointerEvent): void => {
    const contact = contacts.get(event.pointerId);
    if (input.enabled && contact && !contact.dragged && hasTravelled(contact.start, event)) {
      contact.dragged = true;
      const action = input.bindings.swipe?.[directionOf(forSwipe(contact.start), forSwipe(event))];
      if (action) buffer.tap(action);
    }
    follow(event, contact);
    if (!input.enabled) steering.parkMouse();
  };

  const end = (event: PointerEvent): void => {
    const contact = contacts.get(event.pointerId);
    if (contact && input.enabled && event.type === 'pointerup') {
      const { tap, press } = input.bindings;
      if (tap && !contact.dragged) buffer.tap(tap);
      if (press && contact.aims) buffer.tap(press);
    }
    contacts.delete(event.pointerId);
    steering.release(event.pointerId);
    buffer.release(control(event));
  };

  target.addEventListener('pointerdown', down, { signal });
  // On the document, so that a pointer that has left the game still steers and still lets go.
  // Captured, since a page may stop these events on their way up.
  const page = target.ownerDocument;
  const options = { signal, capture: true };
  page.addEventListener('pointermove', move, options);
  // A mouse that leaves the frame sends no move from outside, but this says where it went.
  page.addEventListener('pointerout', (event) => event.relatedTarget || move(event), options);
  page.addEventListener('pointerup', end, options);
  page.addEventListener('pointercancel', end, options);
}

function directionOf(from: WorldPoint, to: WorldPoint): Direction {
  const [x, y] = [to.x - from.x, to.y - from.y];
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}
