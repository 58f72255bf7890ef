import type { Context } from './context.js';
import { PADDLE_WIDTH } from './paddle.js';
import type { State } from './state.js';

/** The first round in which returns chip the paddle. */
export const FIRST_WEAR_LEVEL = 5;

const WEAR_PER_RETURN = 7;
/** How narrow the paddle can get in each round from that one. Later rounds have `LAST_WIDTH`. */
const WIDTHS = [70, 56, 48, 46, 45, 44, 44, 43, 43, 42, 42, 41, 40, 39, 38, 36, 34, 31, 28, 25];
const LAST_WIDTH = 22;

/** Chips the paddle for a return. Only in the built-in rounds, whose order is a curve. */
export function wearPaddle(
  { paddle, level, rounds, customScreen }: State,
  { emit }: Context,
): void {
  const limit = PADDLE_WIDTH - (WIDTHS[level - FIRST_WEAR_LEVEL] ?? LAST_WIDTH);
  if (rounds || customScreen || level < FIRST_WEAR_LEVEL || paddle.wear >= limit) return;
  paddle.wear = Math.min(paddle.wear + WEAR_PER_RETURN, limit);
  emit({ type: 'wear', x: paddle.x, y: paddle.y });
}
