import { placePaddle } from './paddle.js';
import { WORLD, type State } from './state.js';

const OPENING_PER_TICK = 1 / 32;

/** Opens the exit a little further. */
export function openExit(state: State): void {
  state.exit = Math.min(state.exit + OPENING_PER_TICK, 1);
}

/** Whether the paddle has reached an exit that is wide open. */
export function isAtExit({ exit, paddle }: State): boolean {
  return exit === 1 && paddle.x >= placePaddle(paddle, WORLD.width);
}
