import type { HitShape } from '@lilypad-arcade/cabinet';
import { copiesOf } from './draw/copies.js';
import { bodiesOf } from './rules/motion.js';
import type { Body, State } from './rules/state.js';

/** For the debug mode: every body, on each side of the edges that it crosses. */
export function hitShapes(state: State): HitShape[] {
  const players: (Body | null)[] = [state.ship, ...state.shots];
  return bodiesOf(state).flatMap((body) => {
    const kind = players.includes(body) ? 'player' : 'hazard';
    return copiesOf(body, body.radius).map((copy) => ({ ...copy, radius: body.radius, kind }));
  });
}
