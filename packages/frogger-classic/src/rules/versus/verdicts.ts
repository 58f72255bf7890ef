import { SEATS, type Random, type Seat, type StepContext } from '@lilypad-arcade/engine';
import { homeAround } from '../fate.js';
import { rowAt } from '../world.js';
import {
  aheadIn,
  homesOf,
  HOMES_TO_WIN,
  isOvertime,
  LEVELS_TO_WIN,
  ticksLeft,
} from './standing.js';
import type { MatchCue, MatchState, Phase } from './state.js';

/** Gives a home to the frog that has arrived. A dead heat goes to whoever is behind, or else is tossed. */
export function claimHome(
  match: MatchState,
  arrivals: readonly Seat[],
  { random, emit }: StepContext<MatchCue>,
): void {
  const deadHeat = arrivals.length > 1;
  const seat = (deadHeat ? aheadIn((seat) => -homesOf(match, seat)) : arrivals[0]) ?? toss(random);
  const player = match.players[seat];
  const home = homeAround(player.frog.x, player.frog.y);
  match.owners[home] = seat;
  match.litHome = home;
  emit({ type: 'claim', player: seat, home, deadHeat });
  if (homesOf(match, seat) < HOMES_TO_WIN && !isOvertime(match)) {
    return startBreak(match, 'claim', seat);
  }
  const isLast = ++player.levels === LEVELS_TO_WIN || isOvertime(match);
  startBreak(match, isLast ? 'end' : 'cheer', seat);
  emit({ type: 'victory', player: seat });
}

/**
 * Ends a match whose clock has run out, if a player is ahead in levels or else in homes. When sudden
 * death has run out too, it goes to the frog that is further across, or else is tossed.
 */
export function callTime(match: MatchState, { random, emit }: StepContext<MatchCue>): void {
  const { players } = match;
  const byLevels = aheadIn((seat) => players[seat].levels);
  let seat = byLevels ?? aheadIn((seat) => homesOf(match, seat));
  if (seat !== undefined) match.decidedBy = 'clock';
  else if (ticksLeft(match) > 0) return;
  else {
    seat = aheadIn((seat) => (players[seat].death ? 0 : rowAt(players[seat].frog.y)));
    match.decidedBy = seat === undefined ? 'toss' : 'distance';
    seat ??= toss(random);
  }
  if (byLevels === undefined) players[seat].levels++;
  startBreak(match, 'end', seat);
  emit({ type: 'victory', player: seat });
}

function toss(random: Random): Seat {
  return random.pick(SEATS);
}

function startBreak(match: MatchState, phase: Phase, victor: Seat): void {
  match.phase = phase;
  match.phaseTicks = 0;
  match.victor = victor;
}
