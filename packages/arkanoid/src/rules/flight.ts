import { TICKS_PER_SECOND, type Random } from '@lilypad-arcade/engine';
import { strikeBoss } from './boss.js';
import { strikeBrick } from './bricks.js';
import { deflect, firstContact, type Contact } from './collision.js';
import type { Context } from './context.js';
import { popEnemy } from './enemies.js';
import { leaning } from './motion.js';
import { rebound } from './paddle.js';
import { HOLD_TICKS, serveBall } from './serve.js';
import { ballSpeed, speedUp } from './speed.js';
import type { Ball, State } from './state.js';
import { travel, type Course } from './travel.js';
import { wearPaddle } from './wear.js';

/** A ball that has achieved nothing for this long may be in a loop, so its bounces start to vary. */
const SCATTER_TICKS = 5 * TICKS_PER_SECOND;
/** If even that does not free it, it returns to the paddle at no cost. */
const RECALL_TICKS = 25 * TICKS_PER_SECOND;
/** Below this height there is no time to react, so an enemy only ever knocks the ball upwards. */
const MERCY_LINE = 420;

/** Moves a free ball through one tick, and recalls one that has long achieved nothing. */
export function flyBall(state: State, ball: Ball, context: Context): void {
  const { paddle } = state;
  const course: Course = {
    paddleAhead: () => (ball.direction.y > 0 ? paddle : undefined),
    firstContact: (motion) => firstContact(ball, motion, state),
    meetPaddle: () => meetPaddle(state, ball, context),
    bounce: (contact) => bounce(state, ball, contact, context),
  };
  travel(ball, () => ballSpeed(state), context.divert?.(ball, course) ?? course);

  if (++ball.idleTicks >= RECALL_TICKS && ball.y < paddle.y) {
    context.emit({ type: 'recall', x: ball.x, y: ball.y });
    Object.assign(ball, serveBall(paddle, context.random));
  }
}

function bounce(
  state: State,
  ball: Ball,
  { normal, cell, enemy, boss }: Contact,
  context: Context,
): void {
  if (enemy) popEnemy(state, enemy, context);
  else if (cell !== undefined) {
    if (strikeBrick(state, cell, context)) ball.idleTicks = 0;
  } else if (!boss || !strikeBoss(state, ball, context)) {
    context.emit({ type: 'wall', x: ball.x, y: ball.y });
  }
  if (ball.idleTicks > SCATTER_TICKS) scatter(ball, context.random);
  if (!enemy || ball.y < MERCY_LINE) deflect(ball.direction, normal);
  // From any lower, the ball could come up through the paddle.
  else if (ball.y < state.paddle.y - state.paddle.height) {
    ball.direction.y = -Math.abs(ball.direction.y);
  }
  speedUp(state);
}

function meetPaddle(state: State, ball: Ball, context: Context): void {
  const { paddle } = state;
  ball.idleTicks = 0;
  if (!rebound(ball, paddle)) return;
  state.streak = 0;
  speedUp(state);
  if (paddle.mode === 'catch' || state.extras?.stats.sticky)
    ball.hold = { offset: ball.x - paddle.x, ticksLeft: HOLD_TICKS };
  context.emit({ type: ball.hold ? 'catch' : 'paddle', x: ball.x, y: ball.y });
  wearPaddle(state, context);
}

function scatter(ball: Ball, random: Random): void {
  const lean = random.between(0.25, 0.8);
  ball.direction = leaning(ball.direction.x < 0 ? -lean : lean, ball.direction.y);
}
