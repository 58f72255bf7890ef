import { TICKS_PER_SECOND, type Random } from '@lilypad-arcade/engine';
import { gapTicks } from './lanes.js';
import { HAZARD_REACH } from './shapes.js';
import type { HazardKind, Lane } from './state.js';

/** Every kind of hazard. */
export const KINDS: readonly HazardKind[] = ['car', 'ball', 'dart'];

/**
 * By level: for how many ticks each jump of the way across is safe, and the fewest ticks from one
 * jump to the next. A slower pace would leave time for detours, which favour a wide screen.
 */
const TIMINGS = [
  { windowTicks: 66, paceTicks: 33 },
  { windowTicks: 54, paceTicks: 32 },
  { windowTicks: 42, paceTicks: 30 },
  { windowTicks: 32, paceTicks: 27 },
  { windowTicks: 24, paceTicks: 24 },
  { windowTicks: 18, paceTicks: 21 },
  { windowTicks: 15, paceTicks: 19 },
  { windowTicks: 14, paceTicks: 18 },
  { windowTicks: 13, paceTicks: 18 },
];
/** Later levels only add lanes and speed, so that there is always a way worth trying. */
const LAST_TIMING = { windowTicks: 12, paceTicks: 18 };

const FIRST_SPACING = 3.5;
const SPACING_PER_LEVEL = 0.3;
/** The sparsest line of a level is spaced this many times as widely as the densest can be. */
const SPACING_RANGE = 1.35;
const LONGEST_REACH = Math.max(
  ...Object.values(HAZARD_REACH).map(({ ahead, behind }) => ahead + behind),
);

/**
 * The hazard lines of a level, lowest first. They share one beat, and in column 0 each opens just
 * before the one below closes. So every beat offers the same way across, and waiting gains nothing.
 */
export function createLanes(level: number, random: Random): Lane[] {
  const { windowTicks, paceTicks } = TIMINGS[level - 1] ?? LAST_TIMING;
  const minSpacing = FIRST_SPACING + SPACING_PER_LEVEL * (level - 1);
  const beatTicks = (windowTicks + paceTicks) / (1 - LONGEST_REACH / minSpacing);
  const phase = random.next();
  const lines = Array.from({ length: level + 2 }, (_, index) => ({
    kind: KINDS[index % KINDS.length] ?? 'car',
    heading: index % 2 === 0 ? 1 : -1,
    spacing: minSpacing * random.between(1, SPACING_RANGE),
  }));
  return timeLanes(lines, { beatTicks, windowTicks, phase });
}

/** Sets lines moving to one beat, so that in column 0 each opens a window before the one below closes. */
export function timeLanes(
  lines: readonly { kind: HazardKind; heading: number; spacing: number }[],
  { beatTicks, windowTicks, phase }: { beatTicks: number; windowTicks: number; phase: number },
): Lane[] {
  let opensInTicks: number | undefined;
  return lines.map(({ kind, heading, spacing }) => {
    const bandsPerTick = spacing / beatTicks;
    const { behind } = HAZARD_REACH[kind];
    opensInTicks ??= (behind - phase * spacing) / bandsPerTick;
    const lane = {
      kind,
      spacing,
      speed: heading * bandsPerTick * TICKS_PER_SECOND,
      offset: heading * (behind - opensInTicks * bandsPerTick),
    };
    opensInTicks += gapTicks(lane) - windowTicks;
    return lane;
  });
}
