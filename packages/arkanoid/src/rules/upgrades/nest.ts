import { strikeBoss } from '../boss.js';
import type { Effect } from '../effects/effect.js';
import { growBrick } from '../effects/regrowth.js';
import { layRound } from '../effects/rounds.js';
import { rowsOf } from '../grid.js';
import type { BrickKind, Grid } from '../state.js';
import { isFlying } from './actions.js';
import type { UpgradeState } from './state.js';

/** The Heron King is wounded once for every so many bricks that his nest loses. */
export const BRICKS_PER_WOUND = 7;

const REGROWTH_TICKS = 40;
/** A ball can pass between the nest and his beak. */
const NEST_TOP = 262;
const LAYOUT = `
  .OY.......YO.
  .ROYOYOYOYOR.
  ..ROROROROR..`;
const TWIGS = Array.from(rowsOf(LAYOUT).join('')) as (BrickKind | '.')[];

/** The bricks of the boss's round. They let every upgrade that breaks bricks count against him. */
export function createNest(name: string, level: number): Grid {
  return { ...layRound({ name, layout: LAYOUT }, level), top: NEST_TOP, placed: true };
}

/** The nest grows back, and what it loses wounds the boss. It is gone once he is beaten. */
export const NEST: Effect<UpgradeState> = {
  onBreak({ state }) {
    state.nestLosses++;
  },
  onTick(play) {
    const { state, context } = play;
    const { boss, grid, roundTicks, nestLosses } = state;
    if (boss && nestLosses >= BRICKS_PER_WOUND && strikeBoss(state, boss, context)) {
      state.nestLosses -= BRICKS_PER_WOUND;
    }
    if (roundTicks % REGROWTH_TICKS > 0 || !isFlying(state)) return;
    const gaps = TWIGS.flatMap((kind, cell) =>
      kind === '.' || grid.cells[cell] ? [] : { kind, cell },
    );
    if (gaps.length === 0) return;
    const { cell, kind } = context.random.pick(gaps);
    growBrick(play, cell, kind);
  },
  onCue({ state: { grid } }, { type }) {
    if (type !== 'victory') return;
    grid.cells.fill(null);
    grid.remaining = 0;
  },
};
