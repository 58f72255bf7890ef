import type { Context } from './context.js';
import type { State } from './state.js';

const FIRST_EXTRA_LIFE_SCORE = 20_000;
/** The second life comes at twice this, and another at every multiple from there. */
const EXTRA_LIFE_INTERVAL = 60_000;
/** No life is earned beyond this many. A run that started with more keeps them. */
const MAX_LIVES = 4;

/** Adds to the score, with a life if it passes a threshold. */
export function addPoints(state: State, points: number, context: Context): void {
  const before = livesEarned(state.score);
  state.score += points;
  if (livesEarned(state.score) > before) addLife(state, context);
}

/** What a brick's or a bonus's points come to under the run's effects. */
export function boosted({ extras }: State, points: number): number {
  return Math.round(points * (extras?.stats.points ?? 1));
}

/** Gives a life, if there is room for one. */
export function addLife(state: State, { emit }: Context): void {
  if (state.lives >= MAX_LIVES) return;
  state.lives++;
  emit({ type: 'extra-life' });
}

function livesEarned(score: number): number {
  return (
    Number(score >= FIRST_EXTRA_LIFE_SCORE) +
    Math.max(0, Math.floor(score / EXTRA_LIFE_INTERVAL) - 1)
  );
}
