/** All that a player does in one tick. Its numbers are whole, so a replay holds them exactly. */
export interface Command<Action extends string = string> {
  /** Actions that are down during this tick. */
  held: readonly Action[];
  /** Presses since the last tick, in order, even those already released. */
  pressed: readonly Action[];
  /** Where the pointer is, in world units. Sent only when it moves, so keys still work. */
  pointer?: { x: number; y: number };
  /** The tilt of an analogue stick, from -100 to 100 each way. Sent while it is tilted. */
  stick?: { x: number; y: number };
  /** The new size of a world that fills its play area. Sent only when it changes. */
  size?: { width: number; height: number };
}

/** The command of a player who does nothing. */
export const IDLE: Command<never> = Object.freeze({
  held: Object.freeze([]),
  pressed: Object.freeze([]),
});
