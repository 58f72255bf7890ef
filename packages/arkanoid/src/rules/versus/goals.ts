import type { Seat } from '@lilypad-arcade/engine';
import { WORLD } from '../state.js';
import { pointFrom, rivalOf, seatAhead } from './seats.js';
import { ballFor } from './serve.js';
import type { MatchContext, MatchState } from './state.js';

/** The height of a player's goal line, seen from their own end. */
export const GOAL_LINE = WORLD.height - 26;

const DROPPED_BALL_TICKS = 60;
/** A dropped ball is not served again while more than this many are in play. */
const USUAL_BALLS = 2;

/**
 * Deals with each ball that has crossed a goal line, and returns who has scored, if anyone. A player
 * who drops their own ball concedes nothing, but hands it to their rival.
 */
export function judgeBalls(state: MatchState, { emit, random }: MatchContext): Seat | undefined {
  for (const ball of state.balls) {
    const seat = seatAhead(ball);
    if (pointFrom(seat, ball).y < GOAL_LINE) continue;
    const { x, y, owner } = ball;
    if (owner === seat) {
      emit({ type: 'drop', player: seat, x, y });
      if (state.balls.length > USUAL_BALLS)
        state.balls = state.balls.filter((each) => each !== ball);
      else Object.assign(ball, ballFor(state, rivalOf(seat), DROPPED_BALL_TICKS, random));
    } else if (state.players[seat].guard) {
      emit({ type: 'save', player: seat, x, y });
      state.players[seat].guard = false;
      ball.direction.y = -ball.direction.y;
      ball.owner = seat;
    } else {
      emit({ type: 'goal', player: owner, x, y });
      return owner;
    }
  }
  return undefined;
}
