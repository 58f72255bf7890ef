import { dropCapsule } from './capsules.js';
import { BRICKS, type BrickTable } from './content/bricks.js';
import type { Context } from './context.js';
import { cellBox } from './grid.js';
import { addPoints } from './score.js';
import type { State } from './state.js';

/** With no more bricks than this left, the fireflies come sooner, and stay. */
export const FEW_BRICKS = 18;
/** The ring in which they start, and to which they draw back whenever a brick breaks. */
export const FIRST_REACH = 20;

/** Strikes the brick in a cell, and returns whether that damaged it. */
export function strikeBrick(state: State, cell: number, context: Context): boolean {
  const brick = state.grid.cells[cell];
  if (!brick) return false;
  const gold = brick.kind === '#';
  if (gold || ++brick.damage < brick.strength) {
    context.emit({ type: gold ? 'clang' : 'crack', ...cellBox(state.grid, cell) });
  } else breakBrick(state, cell, context);
  return !gold;
}

/** Breaks the brick in a cell, whatever strength it has left. */
export function breakBrick(state: State, cell: number, context: Context): void {
  const { grid } = state;
  const kind = grid.cells[cell]?.kind;
  const entry = kind && (BRICKS as BrickTable)[kind];
  if (!entry) return;
  grid.cells[cell] = null;
  grid.remaining--;
  const reach = grid.remaining > FEW_BRICKS ? 0 : Math.min(state.swarm.reach, FIRST_REACH);
  state.swarm = { waitTicks: 0, reach };
  const box = cellBox(grid, cell);
  const points = entry.points * (entry.pointsRise ? state.level : 1);
  context.emit({ type: 'break', kind, points, streak: ++state.streak, ...box });
  addPoints(state, points, context);
  if (kind !== 'S') dropCapsule(state, box, context.random);
}
