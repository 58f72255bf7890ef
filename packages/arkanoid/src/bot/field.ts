import type { Box } from '@lilypad-arcade/geometry';
import { ALL_BRICKS } from '../rules/content/all-bricks.js';
import type { Ball, Brick, Grid, Moving, State } from '../rules/index.js';
import { ballSpeed } from '../rules/speed.js';

/** What the bot and the model players go by: what is drawn of a game for one, or a match seen from one end. */
export interface Field extends Pick<
  State,
  'paddle' | 'grid' | 'boss' | 'exit' | 'roundTicks' | 'speed' | 'extras'
> {
  /** A ball with no speed of its own has the field's. */
  balls: (Ball & { speed?: number })[];
  capsule: (Box & Moving & { kind: string }) | null;
}

/** A game for one as it is drawn: with no brick that is veiled or in the dark. */
export function soloField(state: State): Field {
  const { extras, grid } = state;
  if (!extras) return state;
  return { ...state, speed: ballSpeed(state), grid: inSight(grid, extras.stats.dark > 0) };
}

function inSight(grid: Grid, dark: boolean): Grid {
  const isHidden = (brick: Brick | null): boolean =>
    brick !== null && (dark || (brick.damage === 0 && ALL_BRICKS[brick.kind].veiled === true));
  if (!grid.cells.some(isHidden)) return grid;
  const cells = grid.cells.map((brick) => (isHidden(brick) ? null : brick));
  const remaining = cells.filter((brick) => brick && ALL_BRICKS[brick.kind].breakable).length;
  return { ...grid, cells, remaining };
}

/** Whether the fire key shoots. */
export function hasGun({ paddle, extras }: Field): boolean {
  return paddle.mode === 'laser' || (extras?.stats.gun ?? 0) > 0;
}

/** Whether the paddle cannot move, so that a press would be wasted. */
export function isFrozen({ extras }: Field): boolean {
  return (extras?.stats.frozen ?? 0) > 0;
}
