import type { Random, Seat } from '@lilypad-arcade/engine';
import { serveBall } from '../serve.js';
import { isBlazing, paceOf } from './pressure.js';
import { ballFrom, paddleFrom } from './seats.js';
import type { MatchBall, MatchState } from './state.js';

/** A new ball on a player's paddle, which leaves by itself after `ticksLeft`. */
export function ballFor(
  { players }: Pick<MatchState, 'players'>,
  owner: Seat,
  ticksLeft: number,
  random: Random,
): MatchBall {
  const { hold, ...ball } = ballFrom(
    owner,
    serveBall(paddleFrom(owner, players[owner].paddle), random),
  );
  return { ...ball, hold: hold && { ...hold, ticksLeft }, owner, speed: 0, blazing: false };
}

/** Makes a ball that leaves a paddle its player's, with the pace and the heat of this moment. */
export function takeShot(state: MatchState, ball: MatchBall, owner: Seat): void {
  const player = state.players[owner];
  ball.owner = owner;
  ball.speed = paceOf(state);
  ball.blazing = isBlazing(state, owner);
  if (player.fireShots > 0) player.fireShots--;
}
