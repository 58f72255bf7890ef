import { isBonusKind } from '../content/bonuses.js';
import { rowsOf } from '../grid.js';
import { roundError, type Options } from '../options.js';
import type { Round } from '../rounds.js';
import type { ExtraRules } from '../solo.js';
import type { EffectState } from './effect.js';
import { createEffectState, layRound } from './rounds.js';
import { stepWithEffects } from './step.js';

/** How a level set is played that has bonuses, or bricks that the campaign lacks. */
export const extraRules: ExtraRules = {
  create(options, random) {
    const state = createEffectState(options, random);
    options.rounds?.forEach((round, index) => checkBonuses(round, index + 1));
    placeBonuses(state, options);
    return state;
  },
  step(given, command, context) {
    const state = given as EffectState;
    const { level } = state;
    stepWithEffects(state, command, context);
    if (state.level !== level) placeBonuses(state, context.options);
  },
};

function placeBonuses(state: EffectState, { rounds }: Pick<Options, 'rounds'>): void {
  const round = rounds?.[state.level - 1];
  if (round) state.grid = layRound(round, state.level);
}

/** What each round last passed with, so that a long set is not read through for every run. */
const PASSED = new WeakMap<Round, Pick<Round, 'layout' | 'bonuses'>>();

function checkBonuses(round: Round, place: number): void {
  const { layout, bonuses } = round;
  const passed = PASSED.get(round);
  if (passed?.layout === layout && passed.bonuses === bonuses) return;
  if (bonuses === undefined) return;
  if (typeof bonuses !== 'string') throw roundError(place, 'bonuses as text', bonuses);
  const [bricks, rows] = [rowsOf(layout), rowsOf(bonuses)];
  if (rows.length !== bricks.length) {
    throw roundError(place, `as many rows of bonuses as of bricks (${bricks.length})`, rows.length);
  }
  for (const [index, row] of rows.entries()) {
    const where = `in row ${index + 1} of its bonuses`;
    for (const symbol of row) {
      if (symbol !== '.' && !isBonusKind(symbol))
        throw roundError(place, `only a bonus's symbol or "." ${where}`, symbol);
    }
    const columns = bricks[index]?.length;
    if (row.length !== columns) throw roundError(place, `${columns} cells ${where}`, row.length);
  }
  PASSED.set(round, { layout, bonuses });
}
