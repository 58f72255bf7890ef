import { dropCapsule } from './capsules.js';
import { BRICKS, type BrickEntry, type BrickTable } from './content/bricks.js';
import type { Context } from './context.js';
import { cellBox } from './grid.js';
import { addPoints, boosted } from './score.js';
import type { Brick, State } from './state.js';

/** With no more bricks than this left, the fireflies come sooner, and stay. */
export const FEW_BRICKS = 18;
/** The ring in which they start, and to which they draw back whenever a brick breaks. */
export const FIRST_REACH = 20;

/** A brick's entry in the table of the run that it stands in. */
export function entryOf({ kind }: Brick, context: Context): BrickEntry {
  const table: BrickTable = context.bricks ?? BRICKS;
  return table[kind] as BrickEntry;
}

/** Strikes the brick in a cell, and returns whether that damaged it. */
export function strikeBrick(state: State, cell: number, context: Context): boolean {
  const brick = state.grid.cells[cell];
  if (!brick) return false;
  const { breakable } = entryOf(brick, context);
  if (brick.restTicks) brick.restTicks = 0;
  if (!breakable || ++brick.damage < brick.strength) {
    context.emit({ type: breakable ? 'crack' : 'clang', ...cellBox(state.grid, cell) });
  } else breakBrick(state, cell, context);
  return breakable;
}

/** Breaks the brick in a cell, whatever it is and whatever strength it has left. */
export function breakBrick(state: State, cell: number, context: Context): void {
  const { grid } = state;
  const brick = grid.cells[cell];
  if (!brick) return;
  const entry = entryOf(brick, context);
  grid.cells[cell] = null;
  if (entry.breakable) grid.remaining--;
  const reach = grid.remaining > FEW_BRICKS ? 0 : Math.min(state.swarm.reach, FIRST_REACH);
  state.swarm = { waitTicks: 0, reach };
  const box = cellBox(grid, cell);
  const points = boosted(state, entry.points * (entry.pointsRise ? state.level : 1));
  context.emit({ type: 'break', kind: brick.kind, points, streak: ++state.streak, ...box });
  addPoints(state, points, context);
  if (entry.drops && !grid.placed) dropCapsule(state, box, context.random);
  context.onBreak?.({ brick, cell });
}
