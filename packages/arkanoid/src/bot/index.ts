import { IDLE, type Bot } from '@lilypad-arcade/engine';
import type { Action, Ball, State } from '../rules/index.js';
import { nextKeyVelocity } from '../rules/paddle.js';
import { choosePaddleX } from './aim.js';

/** How often it looks at the ball and thinks again. */
const GLANCE_TICKS = 12;
/** How long a finger rests between letting go of a key and the next press. */
const REST_TICKS = 6;
/** It launches once a held ball has this long left to wait. */
const LAUNCH_TICKS_LEFT = 110;

/** Makes a player that uses only the keys, at a human pace, and aims its returns at bricks. */
export function createBot(): Bot<State, Action> {
  let targetX = 0;
  let glanceTicks = 0;
  let restTicks = 0;

  return (state) => {
    const { paddle } = state;
    const ball = mostUrgent(state.balls);
    if (!ball || ball.hold) {
      glanceTicks = 0;
      const launch = ball?.hold && ball.hold.ticksLeft <= LAUNCH_TICKS_LEFT;
      return launch ? { held: ['fire'], pressed: ['fire'] } : IDLE;
    }
    if (--glanceTicks <= 0) {
      targetX = choosePaddleX(state, ball);
      glanceTicks = GLANCE_TICKS;
    }
    if (--restTicks > 0) return IDLE;

    const gap = targetX - paddle.x;
    const stride = nextKeyVelocity(paddle.keyVelocity, Math.sign(gap));
    if (Math.abs(gap) <= Math.abs(stride) / 2 || gap * paddle.keyVelocity < 0) {
      if (paddle.keyVelocity !== 0) restTicks = REST_TICKS;
      return IDLE;
    }
    const key = gap < 0 ? 'left' : 'right';
    return { held: [key], pressed: paddle.keyVelocity === 0 ? [key] : [] };
  };
}

/** The lowest falling ball, or any ball if none is falling. */
function mostUrgent(balls: readonly Ball[]): Ball | undefined {
  const urgency = ({ y, direction }: Ball): number => y * Math.sign(direction.y);
  return balls.toSorted((first, second) => urgency(second) - urgency(first))[0];
}
