import { choiceOption, standardOptions, type Rules } from '@lilypad-arcade/engine';
import { stepCrossing, TIME_LIMIT_TICKS } from './crossing.js';
import { spawnFrog } from './frog.js';
import { stepInterlude } from './interlude.js';
import { createLanes, moveLane } from './lanes.js';
import type { Action, Cue, Options, State } from './state.js';
import { FIRST_VISIT_TICKS, stepRiverLife, stepVisitor } from './visitors.js';
import { HOMES } from './world.js';

/** The rules for one player: cross the road, ride the river, fill the homes. */
export const soloRules: Rules<State, Action, Cue, Options> = {
  id: 'frogger-classic',
  version: 1,
  actions: ['up', 'down', 'left', 'right'],
  options: {
    ...standardOptions({ levels: 99, lives: 3 }),
    mode: choiceOption(['arcade', 'single', 'versus']),
  },

  create: ({ mode, level, startScore, startLives }, random) => ({
    mode: mode as State['mode'],
    level,
    score: startScore,
    lives: mode === 'single' ? 1 : startLives,
    outcome: 'playing',
    tick: 0,
    levelStartTick: 0,
    timeLeftTicks: TIME_LIMIT_TICKS,
    frog: spawnFrog(),
    lanes: createLanes(level, random),
    homes: HOMES.map(() => ({ filled: false })),
    visitor: null,
    nextVisitTicks: FIRST_VISIT_TICKS,
    lady: 'waiting',
    interlude: null,
  }),

  step(state, { pressed }, context) {
    state.tick++;
    state.frog.previousX = state.frog.x;
    state.frog.previousY = state.frog.y;
    for (const lane of state.lanes) moveLane(lane, context);
    stepVisitor(state, context);
    if (state.interlude) stepInterlude(state, state.interlude, context);
    else stepCrossing(state, pressed, context);
    stepRiverLife(state, context);
  },

  status: ({ score, level, lives, outcome }) => ({ score, level, lives, outcome }),
};
