import type { State } from './state.js';

/** Bounces take a ball up to this many world units a tick, and no further. */
export const TOP_BALL_SPEED = 9;
/** Nothing slows a ball below this. */
export const LOWEST_SPEED = 3.8;

const FIRST_SERVE_SPEED = 5;
const TOP_SERVE_SPEED = 7;
const SLOWED_SHARE = 0.7;
const GAIN_PER_ROUND = 0.15;
const GAIN_PER_BOUNCE = 0.018;
/** A narrow paddle has further to go, and keys could not get it to a ball at full speed. */
const TOP_SPEED_LOST_PER_WEAR = 0.04;

/** The speed with which each life of a round starts. */
export function serveSpeed({ level, customScreen }: Pick<State, 'level' | 'customScreen'>): number {
  if (customScreen) return FIRST_SERVE_SPEED;
  return Math.min(FIRST_SERVE_SPEED + (level - 1) * GAIN_PER_ROUND, TOP_SERVE_SPEED);
}

/** How far a ball travels in a tick, under the run's effects. */
export function ballSpeed({ speed, extras }: Pick<State, 'speed' | 'extras'>): number {
  return extras ? (extras.stats.fixedSpeed || speed) * extras.stats.ballSpeed : speed;
}

/** Takes away some speed, which bounces then bring back. */
export function slowDown(state: State): void {
  state.speed = Math.max(state.speed * SLOWED_SHARE, LOWEST_SPEED);
}

/** Adds the speed of one bounce, within the limit that the paddle's wear leaves. */
export function speedUp(state: State): void {
  if (state.speed > TOP_BALL_SPEED) return;
  const top = TOP_BALL_SPEED - state.paddle.wear * TOP_SPEED_LOST_PER_WEAR;
  state.speed = Math.min(state.speed + GAIN_PER_BOUNCE, top);
}
