import { GAP, openCells, rowsOf, unreachableCells } from '../levels/layout.js';
import { ALL_BRICKS, isBrickKind } from '../rules/content/all-bricks.js';
import { BONUSES, isBonusKind } from '../rules/content/bonuses.js';
import { ROW_HEIGHT } from '../rules/grid.js';
import { BALL_RADIUS } from '../rules/serve.js';
import { WORLD } from '../rules/state.js';
import { GREATEST_REACH } from '../rules/swarm.js';
import { columnsOf } from '../sets/cells.js';
import { holdsBonus } from './brushes.js';
import type { Layers } from './painting.js';

/** The bricks that walls seal off from the ball, numbered row by row. */
export interface Sealed {
  /** The ball can come near enough for its fireflies to burst these. */
  near: number[];
  /** Fireflies get to these only once play has stalled. */
  far: number[];
}

/** Sorts the sealed bricks of a level by how soon fireflies can burst them. */
export function sealedBricks(level: Layers): Sealed {
  const layout = givesEnergyBall(level) ? melted(level.layout) : level.layout;
  const columns = columnsOf(layout);
  const open = [...openCells(layout)];
  const rowOf = (cell: number): number => Math.floor(cell / columns);
  const columnOf = (cell: number): number => cell - rowOf(cell) * columns;
  // From the edge of a brick to the centre of a ball that is so many cells away.
  const gap = (cells: number, size: number): number =>
    Math.max(0, (Math.abs(cells) - 1) * size + BALL_RADIUS);
  const isNear = (brick: number, ball: number): boolean =>
    Math.hypot(
      gap(columnOf(brick) - columnOf(ball), WORLD.width / columns),
      gap(rowOf(brick) - rowOf(ball), ROW_HEIGHT),
    ) < GREATEST_REACH;

  const sealed: Sealed = { near: [], far: [] };
  for (const brick of unreachableCells(layout)) {
    sealed[open.some((ball) => isNear(brick, ball)) ? 'near' : 'far'].push(brick);
  }
  return sealed;
}

/** Whether a brick that a plain ball can get to and break drops an energy ball. */
function givesEnergyBall({ layout, bonuses = '' }: Layers): boolean {
  const [bricks, drops] = [rowsOf(layout).join(''), rowsOf(bonuses).join('')];
  return [...openCells(layout)].some((cell) => {
    const bonus = drops.charAt(cell);
    return isBonusKind(bonus) && BONUSES[bonus].add?.energy && holdsBonus(bricks.charAt(cell));
  });
}

function melted(layout: string): string {
  return layout.replace(/\S/g, (kind) =>
    isBrickKind(kind) && ALL_BRICKS[kind].melts ? GAP : kind,
  );
}
