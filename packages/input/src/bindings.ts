/** A direction on the screen. */
export type Direction = 'up' | 'down' | 'left' | 'right';

/** Which controls cause which of a game's actions. Plain data, so it can be stored and changed. */
export interface Bindings<Action extends string = string> {
  /** `KeyboardEvent.code` values: places on the keyboard, whatever its layout or Caps Lock says. */
  keys: Readonly<Record<Action, readonly string[]>>;
  /** Buttons of a standard gamepad, as numbered in `PAD`. The left stick also presses the D-pad. */
  buttons?: Readonly<Partial<Record<Action, readonly number[]>>>;
  /** Whether commands carry the tilt of the stick. */
  stick?: boolean;
  /**
   * Whether commands carry the position of the mouse or finger. Say `steers` where it moves what the
   * keys and the gamepad move: after those, the mouse takes over only with a clear move or a click.
   */
  pointer?: boolean | 'steers';
  /** The action that a mouse button or a finger holds. A finger that also points presses on lifting. */
  press?: Action;
  /** The action of a tap or click that does not become a swipe. */
  tap?: Action;
  /** The action of a swipe in each direction. */
  swipe?: Readonly<Partial<Record<Direction, Action>>>;
  /**
   * Whether a cabinet shows its on-screen pad on every touch screen. By default it does where there is
   * no `pointer`, and some action has no gesture. Its arrows are the actions of the D-pad, or with no
   * `buttons` those of the arrow keys. Each other action gets a button with its name.
   */
  pad?: boolean;
}

/** Arrows, WASD, IJKL, the D-pad and swipes, for a game whose actions are the four directions. */
export const DIRECTION_BINDINGS: Bindings<Direction> = {
  keys: {
    up: ['ArrowUp', 'KeyW', 'KeyI'],
    left: ['ArrowLeft', 'KeyA', 'KeyJ'],
    down: ['ArrowDown', 'KeyS', 'KeyK'],
    right: ['ArrowRight', 'KeyD', 'KeyL'],
  },
  buttons: { up: [12], down: [13], left: [14], right: [15] },
  swipe: { up: 'up', down: 'down', left: 'left', right: 'right' },
};
