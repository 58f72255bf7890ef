import { TICKS_PER_SECOND, type StepContext } from '@lilypad-arcade/engine';
import { fateOfFrog, homeAround } from './fate.js';
import { moveFrog } from './frog.js';
import { addPoints, homePoints, POINTS } from './score.js';
import type { Action, Cue, Death, State } from './state.js';
import { rowAt } from './world.js';

/** The time that each frog has. */
export const TIME_LIMIT_TICKS = 30 * TICKS_PER_SECOND;
/** With this much time left, the timer warns. */
export const HURRY_TICKS = 5 * TICKS_PER_SECOND;

/** Plays one tick of a frog's way across. */
export function stepCrossing(
  state: State,
  pressed: readonly Action[],
  context: StepContext<Cue>,
): void {
  const landed = moveFrog(state, pressed, context);
  const fate = fateOfFrog(state);
  if (fate && fate !== 'home') return die(state, fate, context);
  if (landed) land(state, context);
  if (fate) reachHome(state, context);
  else countDown(state, context);
}

function land(state: State, context: StepContext<Cue>): void {
  const { frog } = state;
  const row = rowAt(frog.y);
  context.emit({ type: 'land', on: state.lanes[row]?.kind ?? 'stage', x: frog.x, y: frog.y });
  if (row > frog.furthestRow) {
    frog.furthestRow = row;
    addPoints(state, POINTS.row, context);
  }
}

function countDown(state: State, context: StepContext<Cue>): void {
  const left = --state.timeLeftTicks;
  if (left === 0) die(state, 'time', context);
  else if (left <= HURRY_TICKS && left % TICKS_PER_SECOND === 0) context.emit({ type: 'hurry' });
}

function die(state: State, cause: Death, { emit }: StepContext<Cue>): void {
  state.lives--;
  if (state.lady === 'carried') state.lady = 'away';
  state.interlude = { reason: cause, elapsedTicks: 0 };
  emit({ type: 'death', cause, x: state.frog.x, y: state.frog.y });
}

function reachHome(state: State, context: StepContext<Cue>): void {
  const { x, y } = state.frog;
  const home = homeAround(x, y);
  state.homes[home] = { filled: true };
  const cleared = state.homes.every(({ filled }) => filled);
  const points = homePoints(state) + (cleared ? POINTS.allHomes : 0);
  const reason = cleared ? 'cleared' : 'home';
  state.interlude = { reason, elapsedTicks: 0 };
  context.emit({ type: reason, points, x, y });
  addPoints(state, points, context);

  const award = (feat: 'fly' | 'lady'): void => {
    context.emit({ type: 'bonus', for: feat, points: POINTS.bonus, x, y });
    addPoints(state, POINTS.bonus, context);
  };
  if (state.visitor?.home === home) {
    if (state.visitor.kind === 'fly') award('fly');
    state.visitor = null;
  }
  if (state.lady === 'carried') {
    award('lady');
    state.lady = 'away';
  }
}
