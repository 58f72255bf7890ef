import { defineMessage, msg, translate } from '@lilypad-arcade/cabinet/localize';
import type { Death, State } from './rules/index.js';

/** What the player is told after each kind of death. */
export const DEATH_LINES: Readonly<Record<Death, string>> = {
  vehicle: defineMessage('Flattened by the traffic.'),
  water: defineMessage('Sunk in the river.'),
  wall: defineMessage('Bumped into the wall.'),
  edge: defineMessage('Hopped off the edge.'),
  grass: defineMessage('Tangled in the grass.'),
  occupied: defineMessage('That home was taken.'),
  time: defineMessage('Out of time.'),
  dive: defineMessage('The turtles dived.'),
  jaws: defineMessage('Snapped up by an alligator.'),
  lurker: defineMessage('An alligator was at home.'),
  snake: defineMessage('Caught by a snake.'),
  otter: defineMessage('Dragged off by an otter.'),
};

/** A line that says how a finished run ended. */
export function describeEnd({ interlude }: State): string {
  const reason = interlude?.reason ?? 'home';
  return reason === 'home' || reason === 'cleared'
    ? msg('Home and dry!')
    : translate(DEATH_LINES[reason]);
}
