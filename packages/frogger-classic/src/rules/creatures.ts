import type { Thing } from './state.js';

/** The length of a snake. */
export const SNAKE_LENGTH = 76;
/** How much of an alligator's front is jaws. */
export const JAWS_LENGTH = 30;
/** How far onto the back end of its log an otter bites. */
export const BITE_LENGTH = 14;

/** Diving turtles and otters keep one rhythm. These are the ticks on which its parts end. */
export const RHYTHM = { warning: 72, strike: 138, retreat: 168, calm: 370 };
/** In world units per tick, along its log. */
const SNAKE_SPEED = 0.45;

/** How far a diver or an otter is into its rhythm. */
export function rhythmTick({ phaseTicks }: Thing, tick: number): number {
  return (tick + phaseTicks) % RHYTHM.calm;
}

/**
 * Whether turtles are under water, or an otter bites. No player can tell when a calm will end, so
 * whatever lies more than a warning's length into a calm that is still to come counts as a strike.
 */
export function strikes(thing: Thing, tick: number, ticksAhead: number): boolean {
  const now = rhythmTick(thing, tick);
  const then = now + ticksAhead;
  if (then >= RHYTHM.warning && then < RHYTHM.strike) return true;
  return ticksAhead > Math.max(0, RHYTHM.retreat - now) + RHYTHM.warning;
}

/** Where a snake is, from the centre of the log that it patrols from end to end. */
export function snakeOffset({ length, phaseTicks }: Thing, tick: number): number {
  const range = length - SNAKE_LENGTH;
  return Math.abs((((tick + phaseTicks) * SNAKE_SPEED) % (2 * range)) - range) - range / 2;
}
