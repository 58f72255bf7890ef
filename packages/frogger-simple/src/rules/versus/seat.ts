import type { Seat } from '@lilypad-arcade/engine';
import { FROG_DIAMETER } from '../shapes.js';
import type { Layout, State } from '../state.js';
import { placeFrog } from '../world.js';
import { homeColumn, MAX_COLUMN, STRETCH_ROWS } from './course.js';
import type { MatchState } from './state.js';

/**
 * The stretch that a frog is in as a one-player level, with its island as the bottom band. All that
 * draws, measures or plays a level can then do so for a match.
 */
export function stretchAsLevel(match: MatchState, player: Seat, layout: Layout): State {
  const { column, row, facing, island } = match.players[player];
  const { width, height, bandHeight, originX } = layout;
  const state: State = {
    width,
    height,
    bandHeight,
    originX,
    level: island + 1,
    score: 0,
    lives: 1,
    frog: { column: 0, row: 0, x: 0, y: 0, diameter: bandHeight * FROG_DIAMETER, facing },
    lanes: match.stretches[island] ?? [],
    furthestRow: 0,
    endedBy: null,
  };
  placeFrog(state, { column, row: row - island * STRETCH_ROWS });
  return state;
}

/** A frog's stretch as a level three columns wide, which keeps a computer's frog on its own side. */
export function ownTrack(match: MatchState, player: Seat): State {
  const { column } = match.players[player];
  const home = homeColumn(player);
  // A frog that a person left elsewhere carries on from there.
  const middle =
    Math.abs(column - home) <= 1
      ? home
      : Math.sign(column) * Math.min(Math.abs(column), MAX_COLUMN - 1);
  return stretchAsLevel(match, player, {
    width: 3,
    height: STRETCH_ROWS + 1,
    bandHeight: 1,
    originX: 1.5 - middle,
  });
}

/** How long a frog must still wait before it can jump. After a race, that is for ever. */
export function waitTicks({ phase, ticksLeft, players }: MatchState, player: Seat): number {
  if (phase === 'count') return ticksLeft;
  return phase === 'race' ? players[player].restTicks : Infinity;
}
