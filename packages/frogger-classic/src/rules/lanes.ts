import { TICKS_PER_SECOND, type Random, type StepContext } from '@lilypad-arcade/engine';
import { RHYTHM, SNAKE_LENGTH } from './creatures.js';
import { LEGEND, planLevel, type LanePlan } from './levels.js';
import type { Cue, GearChange, Lane, Thing } from './state.js';
import { LANE_WIDTH, WORLD } from './world.js';

/** How many looks a thing may have. */
const VARIANTS = 5;
const FIXED_LENGTHS: Partial<Record<Thing['kind'], number>> = {
  car: 56,
  truck: 108,
  bulldozer: 54,
  'race-car': 60,
  snake: SNAKE_LENGTH,
};
const SPRINT_FACTOR = 1.9;
/** Race cars show flames or brake lights for this long before they change speed. */
const GEAR_WARNING_TICKS = 48;

/** The lanes of a level, each at a random point of its loop. */
export function createLanes(level: number, random: Random): Lane[] {
  return planLevel(level).map((plan) => createLane(plan, random));
}

function createLane(plan: LanePlan, random: Random): Lane {
  const speed = (plan.speed * LANE_WIDTH) / TICKS_PER_SECOND;
  const loopLength = plan.strip.length * LANE_WIDTH;
  const lane: Lane = { kind: plan.kind, speed, loopLength, things: [], gearChange: null };
  const start = random.between(0, loopLength);
  const firstVariant = random.integer(0, VARIANTS - 1);
  for (const { 0: letters, index } of plan.strip.matchAll(/(\w)\1*/g)) {
    const [kind, twist = null] = LEGEND[letters.charAt(0)] ?? [];
    if (!kind) throw new Error(`The strip "${plan.strip}" has the unknown thing "${letters}".`);
    lane.things.push({
      kind,
      twist,
      phaseTicks: twist ? random.integer(0, RHYTHM.calm - 1) : 0,
      x: wrap(lane, start + (index + letters.length / 2) * LANE_WIDTH),
      length: FIXED_LENGTHS[kind] ?? letters.length * LANE_WIDTH,
      variant: (firstVariant + lane.things.length) % VARIANTS,
    });
    if (kind === 'race-car') lane.gearChange ??= planGearChange(speed * SPRINT_FACTOR, random);
  }
  return lane;
}

function planGearChange(speed: number, random: Random): GearChange {
  return { inTicks: random.integer(2 * TICKS_PER_SECOND, 5 * TICKS_PER_SECOND), speed };
}

/** Brings a position into the lane's loop, which sticks out equally on both sides of the world. */
export function wrap({ loopLength }: Lane, x: number): number {
  return x - Math.round((x - WORLD.width / 2) / loopLength) * loopLength;
}

/** Whether any of a thing is on the screen. */
export function isInSight({ x, length }: Thing): boolean {
  return Math.abs(x - WORLD.width / 2) < (WORLD.width + length) / 2;
}

/** Moves a lane on by one tick. */
export function moveLane(lane: Lane, { random, emit }: StepContext<Cue>): void {
  const change = lane.gearChange;
  if (change) {
    if (change.inTicks === 0) {
      lane.gearChange = planGearChange(lane.speed, random);
      lane.speed = change.speed;
    } else if (--change.inTicks === GEAR_WARNING_TICKS && speedsUp(lane, change)) {
      emit({ type: 'rev' });
    }
  }
  const { speed, things, loopLength } = lane;
  const right = (WORLD.width + loopLength) / 2;
  const left = right - loopLength;
  // The hottest loop of the game: few things wrap in any tick, and an iterator would cost more
  // than the move until the code is optimised.
  for (let index = 0; index < things.length; index++) {
    const thing = things[index] as Thing;
    const x = (thing.x += speed);
    if (x < left || x >= right) thing.x = wrap(lane, x);
  }
}

/** Whether a change of gear makes the lane faster. */
export function speedsUp(lane: Lane, change: GearChange): boolean {
  return Math.abs(change.speed) > Math.abs(lane.speed);
}

/** The coming change of speed, once its warning is on the screen. */
export function signalledChange({ gearChange }: Lane): GearChange | null {
  return gearChange && gearChange.inTicks <= GEAR_WARNING_TICKS ? gearChange : null;
}

/** How far a lane will move in so many ticks, going only by what a player can see. */
export function travel(lane: Lane, ticks: number): number {
  const change = signalledChange(lane);
  if (!change || ticks <= change.inTicks) return lane.speed * ticks;
  return lane.speed * change.inTicks + change.speed * (ticks - change.inTicks);
}
