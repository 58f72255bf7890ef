/** A finger needs this long between two presses. */
export const PRESS_TICKS = 10;
