import type { GhostMoment, GhostShape } from '@lilypad-arcade/cabinet';
import { clamp } from '@lilypad-arcade/geometry';
import type { State } from '../rules/index.js';
import { columnX, rowY } from '../rules/world.js';
import { ROTATIONS } from './frog.js';

/** The outline of a frog that faces up and sits in a circle of radius 50. */
const FROG =
  'M-4-40A15 15 0 1 0-29-22L-42-24-44-8-29-2Q-52 6-41 40L-18 37Q0 44 18 37L41 40Q52 6 29-2L44-8 42-24 29-22A15 15 0 1 0 4-40z';
const FACE =
  'M-12-33a5 5 0 1 0-10 0a5 5 0 1 0 10 0M12-33a5 5 0 1 1 10 0a5 5 0 1 1-10 0M-12-14Q0-2 12-14';

/** A rival's frog. Their world may have had any size, so its cell is found in the player's. */
export function ghostShapes({ frog }: State, { player }: GhostMoment<State>): GhostShape[] {
  // Half of it shows at the edge when it has gone further than this screen reaches.
  const x = clamp(columnX(player, frog.column), 0, player.width);
  const y = rowY(player, frog.row);
  const scale = player.frog.diameter / 100;
  return [{ path: FROG + FACE, x, y, rotation: ROTATIONS[frog.facing], scale }];
}
