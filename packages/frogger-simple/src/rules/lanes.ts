import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { HAZARD_REACH } from './shapes.js';
import type { Lane } from './state.js';

/** A lane's `offset` after some ticks, which may be a fraction or negative. */
export function offsetAfter({ offset, speed, spacing }: Lane, ticks: number): number {
  return wrap(offset + (speed * ticks) / TICKS_PER_SECOND, spacing);
}

/**
 * How many ticks a frog on this column of the lane has before a hazard touches it, counted from
 * `fromTicks` ahead: 0 if one already does. It is exact, so no speed can skip through the frog.
 */
export function ticksUntilHit(lane: Lane, column: number, fromTicks: number = 0): number {
  const { ahead, behind } = HAZARD_REACH[lane.kind];
  const lead = (column - offsetAfter(lane, fromTicks)) * Math.sign(lane.speed);
  const gap = wrap(lead - ahead, lane.spacing);
  if (gap > lane.spacing - ahead - behind) return 0;
  return (gap / Math.abs(lane.speed)) * TICKS_PER_SECOND;
}

/** How many ticks a place in the lane stays clear between one hazard and the next. */
export function gapTicks({ kind, spacing, speed }: Lane): number {
  const { ahead, behind } = HAZARD_REACH[kind];
  return ((spacing - ahead - behind) / Math.abs(speed)) * TICKS_PER_SECOND;
}

function wrap(value: number, length: number): number {
  return value - Math.floor(value / length) * length;
}
