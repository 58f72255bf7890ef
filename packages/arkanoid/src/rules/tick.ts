import type { Command } from '@lilypad-arcade/engine';
import { attack, swayBoss } from './boss.js';
import { moveCapsule } from './capsules.js';
import type { Context } from './context.js';
import { BEAT_TICKS } from './custom-screen.js';
import { moveEnemies } from './enemies.js';
import { openExit } from './exit.js';
import { flyBall } from './flight.js';
import { moveLasers } from './lasers.js';
import { morphPaddle, movePaddle } from './paddle.js';
import { endInterlude, judgePlay } from './progress.js';
import { carryBall } from './serve.js';
import type { Action, State } from './state.js';
import { moveSwarm } from './swarm.js';

/** Plays one tick for one player, with or without effects. */
export function playTick(state: State, command: Command<Action>, context: Context): void {
  const { paddle, boss } = state;
  const fire = command.pressed.includes('fire');
  state.roundTicks++;
  morphPaddle(paddle, state.extras?.stats.paddleWidth);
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
    else if (carryBall(ball, paddle, fire)) context.emit({ type: 'launch', x: ball.x, y: ball.y });
  }
  moveLasers(state, fire || command.held.includes('fire'), context);
  moveSwarm(state, context);
  moveCapsule(state, context);
  if (state.exit > 0) openExit(state);
  if (boss) attack(state, boss, context);
  judgePlay(state, context);
}
