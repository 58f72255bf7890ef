import type { Death, State } from './rules/index.js';

/** What the player is told after each kind of death. */
export const DEATH_LINES: Readonly<Record<Death, string>> = {
  vehicle: 'Flattened by the traffic',
  water: 'Sunk in the river',
  wall: 'Bumped into the wall',
  edge: 'Hopped off the edge',
  grass: 'Tangled in the grass',
  occupied: 'That home was taken',
  time: 'Out of time',
  dive: 'The turtles dived',
  jaws: 'Snapped up by an alligator',
  lurker: 'An alligator was at home',
  snake: 'Caught by a snake',
  otter: 'Dragged off by an otter',
};

/** A line that says how a finished run ended. */
export function describeEnd({ interlude }: State): string {
  const reason = interlude?.reason ?? 'home';
  return reason === 'home' || reason === 'cleared' ? 'Home and dry!' : `${DEATH_LINES[reason]}.`;
}
