import { TICKS_PER_SECOND, type StepContext } from '@lilypad-arcade/engine';
import type { Cue, State } from './state.js';

/** What each feat is worth. */
export const POINTS = { row: 10, home: 50, halfSecondLeft: 10, bonus: 200, allHomes: 1000 };
const EXTRA_LIFE_SCORE = 20_000;

/** The points for reaching a home now. */
export function homePoints({ timeLeftTicks }: State): number {
  return POINTS.home + POINTS.halfSecondLeft * Math.floor(timeLeftTicks / (TICKS_PER_SECOND / 2));
}

/** Adds to the score, and grants the one extra life when the score passes its mark. */
export function addPoints(state: State, points: number, { emit }: StepContext<Cue>): void {
  const wasShort = state.score < EXTRA_LIFE_SCORE;
  state.score += points;
  if (state.mode === 'arcade' && wasShort && state.score >= EXTRA_LIFE_SCORE) {
    state.lives++;
    emit({ type: 'extra-life' });
  }
}
