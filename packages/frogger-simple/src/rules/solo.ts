import { choiceOption, integerOption, standardOptions, type Rules } from '@lilypad-arcade/engine';
import { hitFrog, moveFrog } from './frog.js';
import { offsetAfter, ticksUntilHit } from './lanes.js';
import type { Action, Cue, Options, State } from './state.js';
import { laneOn, MAX_SIDE, resizeWorld, startLevel } from './world.js';

/** The rules for one player: cross ever more lines of hazards, one jump at a time. */
export const soloRules: Rules<State, Action, Cue, Options> = {
  id: 'frogger-simple',
  version: 2,
  // Version 1 differs in how a level is laid out, not in its state: its crossing goes on as it was.
  migrate() {},
  actions: ['up', 'down', 'left', 'right'],
  options: {
    ...standardOptions({ levels: 99, lives: 1 }),
    mode: choiceOption(['standard', 'versus']),
    width: integerOption(1, MAX_SIDE, 800),
    height: integerOption(1, MAX_SIDE, 600),
  },

  create({ level, startScore, startLives, width, height }, random) {
    const state: State = {
      width,
      height,
      level,
      score: startScore,
      lives: startLives,
      bandHeight: 0,
      originX: 0,
      frog: { column: 0, row: 0, x: 0, y: 0, diameter: 0, facing: 'up' },
      lanes: [],
      furthestRow: 0,
      endedBy: null,
    };
    startLevel(state, level, random);
    return state;
  },

  resize: resizeWorld,

  step(state, command, context) {
    const { lives } = state;
    for (const action of command.pressed) {
      moveFrog(state, action, context);
      // Presses that follow a hit were meant for the frog that is gone.
      if (state.lives < lives) break;
    }
    if (state.endedBy) return;

    // The last hit stops every line at the moment of contact, so the frozen scene shows it.
    const frogLane = laneOn(state, state.frog.row);
    const ticksLeft = frogLane ? ticksUntilHit(frogLane, state.frog.column) : Infinity;
    const ticks = state.lives === 1 ? Math.min(ticksLeft, 1) : 1;
    for (const lane of state.lanes) lane.offset = offsetAfter(lane, ticks);
    if (frogLane && ticksLeft < 1) hitFrog(state, frogLane.kind, context);
  },

  status: ({ score, level, lives }) => ({
    score,
    level,
    lives,
    outcome: lives > 0 ? 'playing' : 'lost',
  }),
};
