import { GAP } from '../../levels/layout.js';
import { ALL_BRICKS } from '../../rules/content/all-bricks.js';
import type { Round, State } from '../../rules/index.js';
import { gridOf, symbolAt, type Cell } from '../../sets/cells.js';

/** A moment of a run, and the design of the level that it is in. */
export interface Moment {
  state: State;
  round: Round;
}

/**
 * Takes a `saved` moment into an edited set, where `fresh` is the start of the same level. If that
 * plays as it did, nothing in it changes, and if it was over it stays over. Otherwise it is served anew,
 * without the bricks that have been scored.
 */
export function carryOver(saved: Moment, fresh: Moment): State {
  const { state, round } = saved;
  const isSame = round.layout === fresh.round.layout && round.bonuses === fresh.round.bonuses;
  const isOver = state.interlude !== null && state.interlude.after !== 'miss';
  if (!isSame && !isOver) return withoutBricks(fresh.state, brokenIn(saved));
  const { level, rounds, extras, grid } = fresh.state;
  return {
    ...state,
    level,
    rounds,
    grid: isSame
      ? { ...state.grid, name: grid.name, author: grid.author }
      : finished(fresh.state).grid,
    // Any level of the set may be the one that needs them.
    extras: extras && (state.extras ?? extras),
  };
}

/** The start of a level with nothing left in it, which the next tick clears. */
export function finished(state: State): State {
  return withoutBricks(state, () => true);
}

type CellTest = (cell: Cell) => boolean;

function brokenIn({ state: { grid }, round }: Moment): CellTest {
  const laid = gridOf(round.layout);
  return (cell) => {
    const kind = symbolAt(laid, cell);
    // Another brick may have grown in its place.
    return kind !== GAP && grid.cells[cell.row * grid.columns + cell.column]?.kind !== kind;
  };
}

function withoutBricks(state: State, isGone: CellTest): State {
  const { columns } = state.grid;
  const cells = state.grid.cells.map((brick, index) =>
    isGone({ row: Math.floor(index / columns), column: index % columns }) ? null : brick,
  );
  const remaining = cells.filter((brick) => brick && ALL_BRICKS[brick.kind].breakable).length;
  return { ...state, grid: { ...state.grid, cells, remaining } };
}
