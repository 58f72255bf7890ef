import type { Context, State } from './state.js';

const FIRST_EXTRA_LIFE_SCORE = 20_000;
const EXTRA_LIFE_INTERVAL = 60_000;

/** Adds to the score, with a life for each threshold that it passes. */
export function addPoints(state: State, points: number, { emit }: Context): void {
  const earned = livesEarned(state.score + points) - livesEarned(state.score);
  state.score += points;
  state.lives += earned;
  if (earned > 0) emit({ type: 'extra-life' });
}

function livesEarned(score: number): number {
  return Number(score >= FIRST_EXTRA_LIFE_SCORE) + Math.floor(score / EXTRA_LIFE_INTERVAL);
}
