import { standardOptions, type Rules } from '@lilypad-arcade/engine';
import { flyBall } from './flight.js';
import { movePaddle } from './paddle.js';
import { createState, endInterlude, judgePlay } from './progress.js';
import { ROUNDS } from './rounds.js';
import { carryBall } from './serve.js';
import type { Action, Cue, State } from './state.js';

export type { Action, Ball, Brick, BrickKind, Cue, Grid, Paddle, State } from './state.js';

/** The rules of Arkanoid. */
export const rules: Rules<State, Action, Cue> = {
  id: 'arkanoid',
  version: 1,
  actions: ['left', 'right', 'fire'],
  options: standardOptions({ levels: ROUNDS.length, lives: 3 }),
  create: createState,
  step(state, command, context) {
    state.roundTicks++;
    movePaddle(state.paddle, command);
    if (state.interlude) {
      if (--state.interlude.ticksLeft === 0) endInterlude(state, context);
      return;
    }
    for (const ball of state.balls) {
      if (ball.hold) carryBall(ball, state.paddle, command.pressed.includes('fire'), context);
      else flyBall(state, ball, context);
    }
    judgePlay(state, context);
  },
  status: ({ score, level, lives, outcome }) => ({ score, level, lives, outcome }),
};
