import type { Random } from '@lilypad-arcade/engine';
import { ALL_BRICKS } from '../content/all-bricks.js';
import { isBonusKind } from '../content/bonuses.js';
import type { Context } from '../context.js';
import { createGrid, rowsOf } from '../grid.js';
import type { Options } from '../options.js';
import { beginLife, createState } from '../progress.js';
import type { Round } from '../rounds.js';
import { createRound } from '../sequence.js';
import type { Grid } from '../state.js';
import type { EffectState } from './effect.js';
import { createExtras } from './step.js';

/** Builds a round that may have any brick, and bonuses. */
export function layRound(round: Round, level: number): Grid {
  const grid = createGrid(round, level, ALL_BRICKS);
  if (round.bonuses === undefined) return grid;
  const symbols = rowsOf(round.bonuses).join('');
  for (const [cell, brick] of grid.cells.entries()) {
    const symbol = symbols.charAt(cell);
    if (brick && isBonusKind(symbol)) brick.bonus = symbol;
  }
  return { ...grid, top: 0, placed: true };
}

/** The state at the start of a run with effects. Its round has no bonuses yet. */
export function createEffectState(options: Options, random: Random): EffectState {
  return { ...createState(options, random, ALL_BRICKS), extras: createExtras() };
}

/** For a mode that makes its own rounds: begins this one, or else the boss's, with a ball on the paddle. */
export function beginRound(
  state: EffectState,
  level: number,
  round: Round | undefined,
  { random }: Pick<Context, 'random'>,
): void {
  const field = round ? { grid: layRound(round, level), boss: null } : createRound(level, []);
  Object.assign(state, field, { level, roundTicks: 0, extras: createExtras(state.extras.stats) });
  beginLife(state, random);
}
