import { circleOverlapsBox, clamp, type Box, type Point } from '@lilypad-arcade/geometry';
import type { Context } from './context.js';
import { moveBy, startAt, wave } from './motion.js';
import { addPoints } from './score.js';
import { WORLD, type Boss, type State } from './state.js';

const HITS_TO_WIN = 24;
const HIT_POINTS = 1000;
/** How long after a hit he cannot be hurt. */
export const FLINCH_TICKS = 30;
/** He keeps well clear of the walls, so he cannot crush a ball against one. */
const SWAY = 120;
const SWAY_TICKS = 540;

const REST_TICKS = 150;
const REST_LOST_PER_HIT = 6;
const WARNING_TICKS = 64;
/** He spits once more in each volley for every so many hits. */
const HITS_PER_SPIT = 6;
/** Two spits land this much further apart than the paddle is wide, so it can shelter between. */
const SHELTER_ROOM = 86;
const SPIT_RADIUS = 7;
const SPIT_FLIGHT_TICKS = 50;
const FLIGHT_LOST_PER_HIT = 0.5;
/** He spits only as a ball sets off from below this height, so a dodge never costs the ball. */
const SPIT_LINE = 520;

/** The Heron King, unhurt. */
export function createBoss(): Boss {
  return {
    ...startAt(WORLD.width / 2, 150),
    width: 130,
    height: 150,
    damage: 0,
    strength: HITS_TO_WIN,
    flinchTicks: 0,
    restTicks: REST_TICKS,
    warning: null,
    spits: [],
  };
}

/** Sways the boss, who nudges aside any ball in his way. It goes on between lives. */
export function swayBoss({ balls, roundTicks }: State, boss: Boss): void {
  const sway = WORLD.width / 2 + SWAY * wave(roundTicks, SWAY_TICKS) - boss.x;
  moveBy(boss, boss.damage < boss.strength ? sway : 0, 0);
  if (boss.flinchTicks > 0) boss.flinchTicks--;
  for (const ball of balls) {
    if ((ball.x - boss.x) * sway > 0 && circleOverlapsBox(ball, boss)) ball.x += sway;
  }
}

/** Takes the boss through one tick of resting, taking aim and spitting. */
export function attack({ balls, paddle }: State, boss: Boss, { emit }: Context): void {
  for (const spit of boss.spits) moveBy(spit, spit.velocity.x, spit.velocity.y);
  boss.spits = boss.spits.filter(({ y }) => y - SPIT_RADIUS < WORLD.height);
  if (balls[0]?.hold || --boss.restTicks > 0) return;

  const beak = { x: boss.x, y: boss.y + boss.height / 2 };
  if (!boss.warning) emit({ type: 'boss-warn', ...beak });
  const progress = clamp(-boss.restTicks / WARNING_TICKS, 0, 1);
  const targets = volley(paddle, boss.damage);
  boss.warning = { progress, targets };
  if (progress < 1 || !balls.some(({ y, direction }) => direction.y < 0 && y > SPIT_LINE)) return;

  const flightTicks = SPIT_FLIGHT_TICKS - boss.damage * FLIGHT_LOST_PER_HIT;
  for (const { x, y } of targets) {
    const velocity = { x: (x - beak.x) / flightTicks, y: (y - beak.y) / flightTicks };
    boss.spits.push({ ...startAt(beak.x, beak.y), radius: SPIT_RADIUS, velocity });
  }
  calmBoss(boss);
  emit({ type: 'boss-spit', ...beak });
}

/** Makes the boss drop his aim and rest, for less time the more he is hurt. */
export function calmBoss(boss: Boss): void {
  boss.warning = null;
  boss.restTicks = REST_TICKS - boss.damage * REST_LOST_PER_HIT;
}

/** Hurts the boss at a place unless he is flinching, and returns whether it did. */
export function strikeBoss(state: State, { x, y }: Point, context: Context): boolean {
  const { boss } = state;
  if (!boss || boss.flinchTicks > 0) return false;
  boss.flinchTicks = FLINCH_TICKS;
  context.emit({ type: 'boss-hit', damage: ++boss.damage, points: HIT_POINTS, x, y });
  addPoints(state, HIT_POINTS, context);
  return true;
}

/** One spit is for the paddle, and the next cuts off its way to the middle. */
function volley({ x, y, width }: Box, damage: number): Point[] {
  const inwards = (x < WORLD.width / 2 ? 1 : -1) * (width + SHELTER_ROOM);
  return [x, x + inwards, x - inwards]
    .slice(0, 1 + Math.floor(damage / HITS_PER_SPIT))
    .map((place) => ({ x: place, y }));
}
