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

export type { Options } from './options.js';
export type { Round } from './rounds.js';
export type {
  Action,
  Ball,
  Boss,
  Brick,
  BrickKind,
  Capsule,
  CapsuleKind,
  Cue,
  Enemy,
  EnemyKind,
  Gate,
  Grid,
  Laser,
  Moving,
  Paddle,
  PaddleMode,
  Spit,
  State,
  Swarm,
} from './state.js';

/** The rules of Arkanoid. */
export const rules: Rules<State, Action, Cue, Options> = {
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
      if (ball.hold) carryBall(ball, paddle, fire, context);
      else flyBall(state, ball, context);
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
