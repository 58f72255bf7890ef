import type { StepContext } from '@lilypad-arcade/engine';
import type { Point } from '@lilypad-arcade/geometry';
import { firstHit } from './motion.js';
import { SIZES, split } from './rocks.js';
import type { Cue, Rock, Saucer, State } from './state.js';

const POINTS_PER_LIFE = 10_000;
const SAUCER_POINTS = 500;
const RESPAWN_TICKS = 90;

/** All that can be shot. */
export function targetsOf({ rocks, saucer }: State): (Rock | Saucer)[] {
  return saucer ? [...rocks, saucer] : rocks;
}

function award(state: State, points: number, at: Point, { emit }: StepContext<Cue>): void {
  state.score += points;
  if (state.score % POINTS_PER_LIFE >= points) return;
  state.lives++;
  emit({ type: 'extra-life', at });
}

function destroy(state: State, target: Rock | Saucer, context: StepContext<Cue>): void {
  const at = { x: target.x, y: target.y };
  if ('size' in target) {
    const { points } = SIZES[target.size];
    const pieces = split(target, state.level, context.random);
    state.rocks = [...state.rocks.filter((rock) => rock !== target), ...pieces];
    context.emit({ type: 'cracked', rock: target, points });
    award(state, points, at, context);
  } else {
    state.saucer = null;
    context.emit({ type: 'saucer-hit', at, points: SAUCER_POINTS });
    award(state, SAUCER_POINTS, at, context);
  }
}

/** Settles every hit that the coming tick's motion brings. */
export function settleHits(state: State, context: StepContext<Cue>): void {
  state.shots = state.shots.filter((shot) => {
    const target = firstHit(shot, targetsOf(state));
    if (target) destroy(state, target, context);
    return !target;
  });

  const { ship } = state;
  if (!ship || ship.shieldTicks > 0) return;
  if (!firstHit(ship, [...targetsOf(state), ...state.bolts])) return;
  state.ship = null;
  state.lives--;
  state.respawnTicks = RESPAWN_TICKS;
  context.emit({ type: 'crashed', at: { x: ship.x, y: ship.y } });
}
