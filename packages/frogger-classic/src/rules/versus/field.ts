import type { Random, Seat } from '@lilypad-arcade/engine';
import { createLanes } from '../lanes.js';
import type { Lane } from '../state.js';
import { LANE_WIDTH, WORLD } from '../world.js';
import type { MatchState } from './state.js';

/** Where a player's frogs appear: two hops to the left or the right of the middle. */
export function startX(seat: Seat): number {
  return WORLD.width / 2 + (seat === 0 ? -2 : 2) * LANE_WIDTH;
}

/** The lanes of a level, without the lady frog. They favour one side, so a toss says which. */
export function createMatchLanes(level: number, random: Random): Lane[] {
  const lanes = createLanes(level, random);
  for (const thing of lanes.flatMap(({ things }) => things)) {
    if (thing.twist === 'lady') thing.twist = null;
  }
  if (random.chance(0.5)) lanes.forEach(mirror);
  return lanes;
}

function mirror(lane: Lane): void {
  // Negating a lane that stands still would give -0, which JSON does not keep.
  lane.speed = 0 - lane.speed;
  if (lane.gearChange) lane.gearChange.speed *= -1;
  for (const thing of lane.things) thing.x = WORLD.width - thing.x;
}

/** Draws the free home that is raced for next. */
export function pickHome(owners: MatchState['owners'], random: Random): number {
  return random.pick(owners.flatMap((owner, home) => (owner === null ? [home] : [])));
}
