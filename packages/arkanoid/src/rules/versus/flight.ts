import { brickContact, deflect, wallContact, type Contact } from '../collision.js';
import { rebound } from '../paddle.js';
import { travel } from '../travel.js';
import { strikeBrick } from './bricks.js';
import { chipPaddle, HEAT_TICKS, REBOUND_SPEED } from './pressure.js';
import { facingOf, seatAhead } from './seats.js';
import { takeShot } from './serve.js';
import type { MatchBall, MatchContext, MatchState } from './state.js';

/** Both ends of the field are open. */
const NO_CEILING = -Infinity;

/** Moves a free ball through one tick. */
export function flyBall(state: MatchState, ball: MatchBall, context: MatchContext): void {
  travel(ball, () => ball.speed, {
    paddleAhead: () => state.players[seatAhead(ball)].paddle,
    firstContact: (motion) =>
      brickContact(ball, motion, state.grid, wallContact(ball, motion, NO_CEILING)),
    meetPaddle: () => meetPaddle(state, ball, context),
    bounce: (contact) => bounce(state, ball, contact, context),
  });
}

function meetPaddle(state: MatchState, ball: MatchBall, context: MatchContext): void {
  const player = seatAhead(ball);
  if (!rebound(ball, state.players[player].paddle, facingOf(player))) return;
  takeShot(state, ball, player);
  context.emit({ type: 'return', player, x: ball.x, y: ball.y });
  if (state.phaseTicks >= HEAT_TICKS) chipPaddle(state, player, 'return', context);
}

function bounce(
  state: MatchState,
  ball: MatchBall,
  { cell, normal }: Contact,
  context: MatchContext,
): void {
  if (cell === undefined) context.emit({ type: 'bank', player: ball.owner, x: ball.x, y: ball.y });
  else {
    strikeBrick(state, cell, ball, context);
    if (ball.blazing) return;
    ball.speed = REBOUND_SPEED;
  }
  deflect(ball.direction, normal);
}
