import type { HitShape } from '@lilypad-arcade/cabinet';
import { wrappedCopies } from '@lilypad-arcade/geometry';
import { bodiesOf } from './rules/motion.js';
import { WORLD, type Body, type State } from './rules/state.js';

/** For the debug mode: every body, on each side of the edges that it crosses. */
export function hitShapes(state: State): HitShape[] {
  const players: (Body | null)[] = [state.ship, ...state.shots];
  return bodiesOf(state).flatMap((body) => {
    const kind = players.includes(body) ? 'player' : 'hazard';
    const { radius } = body;
    return wrappedCopies(body, radius, WORLD).map((copy) => ({ ...copy, radius, kind }));
  });
}
