/** A direction on the screen. */
export type Direction = 'up' | 'down' | 'left' | 'right';

/** Which controls cause which of a game's actions. Plain data, so it can be stored and changed. */
export interface Bindings<Action extends string = string> {
  /** `KeyboardEvent.code` values: places on the keyboard, whatever its layout or Caps Lock says. */
  keys: Readonly<Record<Action, readonly string[]>>;
  /** Whether commands carry the position of the mouse or finger. */
  pointer?: boolean;
  /** The action that a mouse button or a finger holds while it is down. */
  press?: Action;
  /** The action of a tap or click that does not become a swipe. */
  tap?: Action;
  /** The action of a swipe in each direction. */
  swipe?: Readonly<Partial<Record<Direction, Action>>>;
}

/** Arrows, WASD, IJKL and swipes, for a game whose actions are the four directions. */
export const DIRECTION_BINDINGS: Bindings<Direction> = {
  keys: {
    up: ['ArrowUp', 'KeyW', 'KeyI'],
    left: ['ArrowLeft', 'KeyA', 'KeyJ'],
    down: ['ArrowDown', 'KeyS', 'KeyK'],
    right: ['ArrowRight', 'KeyD', 'KeyL'],
  },
  swipe: { up: 'up', down: 'down', left: 'left', right: 'right' },
};
