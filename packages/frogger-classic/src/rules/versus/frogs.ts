import type { Seat, StepContext } from '@lilypad-arcade/engine';
import { fateInAir, fateOfFrog } from '../fate.js';
import { HOP_VELOCITY, moveFrog, spawnFrog } from '../frog.js';
import { INTERLUDE_TICKS } from '../interlude.js';
import type { Action } from '../state.js';
import { HOP_TICKS, rowAt } from '../world.js';
import { startX } from './field.js';
import { seenFrom } from './seat.js';
import type { MatchCue, MatchState } from './state.js';

/** Plays one tick of a player's frog. Returns whether it has reached an open home. */
export function stepFrog(
  match: MatchState,
  seat: Seat,
  pressed: readonly Action[],
  { emit }: StepContext<MatchCue>,
): boolean {
  const player = match.players[seat];
  const { frog, death } = player;
  if (death) {
    if (++death.elapsedTicks === INTERLUDE_TICKS.death) respawn(match, seat);
    return false;
  }
  const view = seenFrom(match, seat);
  const hops =
    match.phase !== 'race'
      ? pressed.slice(-1).filter((hop) => keepsToStage(match, seat, hop))
      : pressed;
  const landed = moveFrog(view, hops, { emit: (cue) => emit({ ...cue, player: seat }) });
  const fate = fateOfFrog(view);
  const { x, y } = frog;
  if (fate && fate !== 'home') {
    player.death = { reason: fate, elapsedTicks: 0 };
    emit({ type: 'death', cause: fate, x, y, player: seat });
  } else if (landed) {
    emit({ type: 'land', on: match.lanes[rowAt(y)]?.kind ?? 'stage', x, y, player: seat });
  }
  return fate === 'home';
}

/** Puts a new frog on a player's start place. */
export function respawn({ players }: MatchState, seat: Seat): void {
  players[seat].frog = spawnFrog(startX(seat));
  players[seat].death = null;
}

/** Before a race a frog may choose its place on the bottom stage, but cannot leave it or die. */
function keepsToStage(match: MatchState, seat: Seat, hop: Action): boolean {
  const { x, y, facing, hopTicksLeft, nextHop } = match.players[seat].frog;
  // A press that was kept for the landing starts in this very tick, and so comes first.
  const under = hopTicksLeft === 0 && nextHop ? HOP_VELOCITY[nextHop].x * HOP_TICKS : 0;
  const fromX = x + HOP_VELOCITY[facing].x * hopTicksLeft + under;
  const velocity = HOP_VELOCITY[hop];
  return velocity.y === 0 && !fateInAir(seenFrom(match, seat), fromX + velocity.x * HOP_TICKS, y);
}
