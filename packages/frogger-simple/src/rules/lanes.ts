import { TICKS_PER_SECOND, type Random } from '@lilypad-arcade/engine';
import { HAZARD_REACH } from './shapes.js';
import type { HazardKind, Lane } from './state.js';

const KINDS: readonly HazardKind[] = ['car', 'ball', 'dart'];
const LOWEST_SPACING = 3;
const FIRST_PERIOD_SECONDS = 3;
const MIN_PERIOD_SECONDS = 1.2;
/** Each level adds this share of the first level's speed. */
const SPEED_GAIN = 0.08;

/** The hazard lines of a level, lowest first. */
export function createLanes(level: number, random: Random): Lane[] {
  const periodSeconds = Math.max(
    FIRST_PERIOD_SECONDS / (1 + SPEED_GAIN * (level - 1)),
    MIN_PERIOD_SECONDS,
  );
  return Array.from({ length: level + 2 }, (_, index) => {
    const spacing = LOWEST_SPACING + index;
    return {
      kind: KINDS[index % KINDS.length] ?? 'car',
      spacing,
      speed: (index % 2 === 0 ? spacing : -spacing) / periodSeconds,
      offset: random.between(0, spacing),
    };
  });
}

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

function wrap(value: number, length: number): number {
  return value - Math.floor(value / length) * length;
}
