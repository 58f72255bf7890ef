import { TICKS_PER_SECOND, type Seat } from '@lilypad-arcade/engine';
import { PADDLE_WIDTH } from '../paddle.js';
import type { MatchContext, MatchState } from './state.js';

/** From this far into a rally, every shot blazes and every return chips the paddle. */
export const HEAT_TICKS = 8 * TICKS_PER_SECOND;
/** A brick slows a ball to this, so that even keys reach it in the short way that it has left. */
export const REBOUND_SPEED = 4.5;

const FIRST_PACE = 6;
const PACE_PER_TICK = 0.35 / TICKS_PER_SECOND;
const TOP_PACE = 14;
/** How much each cause chips off a paddle, and the width below which it chips no more. */
const CHIPS = { return: { size: 12, narrowest: 24 }, laser: { size: 4, narrowest: 52 } };

/** The speed at which a ball leaves a paddle now. It rises through a rally. */
export function paceOf({ phaseTicks }: MatchState): number {
  return Math.min(FIRST_PACE + phaseTicks * PACE_PER_TICK, TOP_PACE);
}

/** Whether a player's next shot will blaze. */
export function isBlazing({ phase, phaseTicks, players }: MatchState, seat: Seat): boolean {
  return players[seat].fireShots > 0 || (phase === 'rally' && phaseTicks >= HEAT_TICKS);
}

/** Takes a piece off a paddle, until the round is over. */
export function chipPaddle(
  { players }: MatchState,
  player: Seat,
  cause: keyof typeof CHIPS,
  { emit }: MatchContext,
): void {
  const { paddle } = players[player];
  const { size, narrowest } = CHIPS[cause];
  const limit = PADDLE_WIDTH - narrowest;
  if (paddle.wear >= limit) return;
  paddle.wear = Math.min(paddle.wear + size, limit);
  emit({ type: 'chip', player, x: paddle.x, y: paddle.y });
}
