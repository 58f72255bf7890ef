import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { PADDLE_WIDTH } from '../paddle.js';
import type { MatchContext, MatchState, Seat } from './state.js';

/** From this far into a rally, every shot blazes. */
export const HEAT_TICKS = 9 * TICKS_PER_SECOND;
/** From this far into a rally, every return chips the paddle. */
export const WEAR_TICKS = 10 * TICKS_PER_SECOND;
/** A brick slows a ball to this, so that even keys reach it in the short way that it has left. */
export const REBOUND_SPEED = 4.5;

const FIRST_PACE = 6;
const PACE_PER_TICK = 0.3 / TICKS_PER_SECOND;
const TOP_PACE = 12;
const WEAR_PER_CHIP = 7;
const NARROWEST_WIDTH = 28;

/** The speed at which a ball leaves a paddle now. It rises through a rally. */
export function paceOf({ phaseTicks }: MatchState): number {
  return Math.min(FIRST_PACE + phaseTicks * PACE_PER_TICK, TOP_PACE);
}

/** Whether a player's next shot will blaze. */
export function isBlazing({ phase, phaseTicks, players }: MatchState, seat: Seat): boolean {
  return players[seat].fireShots > 0 || (phase === 'rally' && phaseTicks >= HEAT_TICKS);
}

/** Takes a piece off a paddle, until the round is over. */
export function chipPaddle({ players }: MatchState, player: Seat, { emit }: MatchContext): void {
  const { paddle } = players[player];
  if (PADDLE_WIDTH - paddle.wear <= NARROWEST_WIDTH) return;
  paddle.wear += WEAR_PER_CHIP;
  emit({ type: 'chip', player, x: paddle.x, y: paddle.y });
}
