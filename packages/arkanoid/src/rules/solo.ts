import type { Rules } from '@lilypad-arcade/engine';
import { attack, swayBoss } from './boss.js';
import { moveCapsule } from './capsules.js';
import { BEAT_TICKS } from './custom-screen.js';
import { moveEnemies } from './enemies.js';
import { openExit } from './exit.js';
import { flyBall } from './flight.js';
import { moveLasers } from './lasers.js';
import { OPTIONS, type Options } from './options.js';
import { morphPaddle, movePaddle } from './paddle.js';
import { createState, endInterlude, judgePlay } from './progress.js';
import { carryBall } from './serve.js';
import type { Action, Cue, State } from './state.js';
import { moveSwarm } from './swarm.js';

/** The rules of Arkanoid for one player. */
export const soloRules: Rules<State, Action, Cue, Options> = {
  id: 'arkanoid',
  version: 2,
  // Version 1 had no wear. Its bricks and boss keep the strength that they were saved with.
  migrate({ paddle }) {
    paddle.wear = 0;
  },
  actions: ['left', 'right', 'fire'],
  options: OPTIONS,
  create: createState,
  step(state, command, context) {
    const { paddle, boss } = state;
    const fire = command.pressed.includes('fire');
    state.roundTicks++;
    morphPaddle(paddle);
    movePaddle(paddle, command);
    if (boss) swayBoss(state, boss);
    if (state.interlude) {
      if (--state.interlude.ticksLeft === 0) endInterlude(state, context);
      return;
    }
    if (state.customScreen && state.roundTicks <= BEAT_TICKS) return;
    moveEnemies(state, context);
    for (const ball of state.balls) {
      if (!ball.hold) flyBall(state, ball, context);
      else if (carryBall(ball, paddle, fire))
        context.emit({ type: 'launch', x: ball.x, y: ball.y });
    }
    moveLasers(state, fire || command.held.includes('fire'), context);
    moveSwarm(state, context);
    moveCapsule(state, context);
    if (state.exit > 0) openExit(state);
    if (boss) attack(state, boss, context);
    judgePlay(state, context);
  },
  status: ({ score, level, lives, outcome }) => ({ score, level, lives, outcome }),
};
