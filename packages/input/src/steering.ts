/** How far a pointer travels, in CSS pixels, before its move is taken to be meant. */
const TRAVEL_PIXELS = 22;

/** A place in the viewport. */
export interface Place {
  readonly clientX: number;
  readonly clientY: number;
}

/** Whether a pointer has gone further than a tremble or a bumped desk takes it. */
export function hasTravelled(from: Place, to: Place): boolean {
  return Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) >= TRAVEL_PIXELS;
}

/** Decides which pointer a game follows, so that none takes over by accident. */
export class Steering {
  /** The finger or pen that is followed, and whether it has been dragged. */
  #contact: { id: number; dragged: boolean } | undefined;
  #mouse: Place | undefined;
  /** While the mouse is not followed, it has to travel from where it then lay. */
  #parked: { at: Place | undefined } | undefined;
  readonly #isShared: () => boolean;

  /** `isShared` says whether the mouse moves what other devices move. */
  constructor(isShared: () => boolean) {
    this.#isShared = isShared;
  }

  /** Keys, a gamepad or a finger are steering, or nothing is. */
  parkMouse(): void {
    if (this.#isShared()) this.#parked = { at: this.#mouse };
  }

  /** Notes where the mouse is, and says whether to follow it. A click always takes over. */
  followsMouse(place: Place, clicked: boolean): boolean {
    this.#mouse = place;
    const parked = this.#parked;
    if (clicked || (parked && hasTravelled((parked.at ??= place), place))) this.#parked = undefined;
    return !this.#parked;
  }

  /** Whether to follow a finger or pen: the first down, unless it only rests and another is dragged. */
  followsContact(id: number, moment: 'landed' | 'resting' | 'dragged'): boolean {
    const dragged = moment === 'dragged';
    const current = this.#contact;
    const free = current ? dragged && !current.dragged : moment !== 'resting';
    if (current?.id !== id && !free) return false;
    this.#contact = { id, dragged };
    this.parkMouse();
    return true;
  }

  /** A finger or pen has lifted: this one or, with no id, every one. */
  release(id: number | undefined = this.#contact?.id): void {
    if (this.#contact?.id === id) this.#contact = undefined;
  }
}
