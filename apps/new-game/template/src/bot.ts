import { IDLE, type Bot } from '@lilypad-arcade/engine';
import { BASKET_SPEED, type Action, type State } from './rules.js';

/** Goes for the lowest star. */
export function createBot(): Bot<State, Action> {
  return ({ basket, stars: [lowest] }) => {
    const gap = (lowest?.middle ?? basket.x) - basket.x;
    if (Math.abs(gap) < BASKET_SPEED) return IDLE;
    return { held: [gap < 0 ? 'left' : 'right'], pressed: [] };
  };
}
