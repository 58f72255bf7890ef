import type { Random, Seat } from '@lilypad-arcade/engine';
import type { Lane } from '../state.js';
import { KINDS, timeLanes } from '../traffic.js';
import type { MatchState } from './state.js';

/** How many stretches of lanes a crossing has. The island after the last is the finish. */
export const STRETCHES = 12;
/** From one island to the next: three lanes and the island. */
export const STRETCH_ROWS = 4;
/** The row of the finish. */
export const FINISH_ROW = STRETCHES * STRETCH_ROWS;
/** The course reaches this many columns to each side, whatever the screen. */
export const MAX_COLUMN = 4;
/** No frog is ever more islands than this behind the other, so that one screen shows both. */
export const MAX_LEAD = 2;

/** Hazards are as far apart as the frogs start, so both meet them at the very same moments. */
const SPACING = 4;
/** The beat and the time for each jump, in the easiest stretch and in the hardest. */
const EASIEST = { beatTicks: 150, windowTicks: 58 };
const HARDEST = { beatTicks: 105, windowTicks: 28 };
/** How much of the way from the one to the other a crossing climbs, and each later crossing adds. */
const CLIMB_IN_CROSSING = 0.6;
const CLIMB_PER_ROUND = 0.1;
/** Beats differ by up to this share, so that the stretches drift against each other. */
const BEAT_SPREAD = 0.08;

/** The column in which a player starts, and to which a hit sends them back. */
export function homeColumn(player: Seat): number {
  return (player - 0.5) * SPACING;
}

/** The hazard line on a row. Islands have none. */
export function laneAt({ stretches }: MatchState, row: number): Lane | undefined {
  return stretches[Math.floor(row / STRETCH_ROWS)]?.[(row % STRETCH_ROWS) - 1];
}

/** Lays out a crossing. Each stretch has a sure way across, straight up from either home column. */
export function createStretches(round: number, random: Random): Lane[][] {
  return Array.from({ length: STRETCHES }, (_, index) => {
    const climb = (CLIMB_IN_CROSSING * index) / (STRETCHES - 1) + CLIMB_PER_ROUND * (round - 1);
    const timing = (name: keyof typeof EASIEST): number =>
      EASIEST[name] + (HARDEST[name] - EASIEST[name]) * climb;
    const firstKind = random.integer(0, KINDS.length - 1);
    const firstHeading = random.pick([-1, 1]);
    const lines = Array.from({ length: STRETCH_ROWS - 1 }, (_, line) => ({
      kind: KINDS[(firstKind + line) % KINDS.length] ?? 'car',
      heading: line % 2 === 0 ? firstHeading : -firstHeading,
      spacing: SPACING,
    }));
    return timeLanes(lines, {
      beatTicks: timing('beatTicks') * random.between(1 - BEAT_SPREAD, 1 + BEAT_SPREAD),
      windowTicks: timing('windowTicks'),
      phase: random.next(),
    });
  });
}
