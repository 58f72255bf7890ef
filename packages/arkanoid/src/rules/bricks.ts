import { brickPoints, cellBox } from './grid.js';
import { addPoints } from './score.js';
import type { Context, State } from './state.js';

/** Strikes the brick in a cell, and returns whether that damaged it. */
export function strikeBrick(state: State, cell: number, context: Context): boolean {
  const { grid } = state;
  const brick = grid.cells[cell];
  if (!brick) return false;
  const box = cellBox(grid, cell);
  if (brick.kind === '#') {
    context.emit({ type: 'clang', ...box });
    return false;
  }
  if (++brick.damage < brick.strength) {
    context.emit({ type: 'crack', ...box });
    return true;
  }
  grid.cells[cell] = null;
  grid.remaining--;
  const points = brickPoints(brick.kind, state.level);
  context.emit({ type: 'break', kind: brick.kind, points, streak: ++state.streak, ...box });
  addPoints(state, points, context);
  return true;
}
