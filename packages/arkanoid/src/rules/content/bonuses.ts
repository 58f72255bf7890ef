import { addBall, dropBonus, growPaddle } from '../effects/actions.js';
import type { BonusEntry } from '../effects/effect.js';
import { addTime, endBonuses } from '../effects/timers.js';
import { cellBox } from '../grid.js';
import { addLife } from '../score.js';
import { LOWEST_SPEED, TOP_BALL_SPEED } from '../speed.js';
import type { BonusKind } from './kinds.js';

const MORE_SECONDS = 7;

/** Every bonus, by its symbol. */
export const BONUSES: Readonly<Record<BonusKind, BonusEntry>> = {
  0: { good: true, points: 200 },
  1: { good: true, points: 500 },
  2: { good: true, points: 1000 },
  3: { good: true, points: 2000 },
  4: { good: true, points: 5000 },
  5: { good: true, points: 10_000 },

  E: { good: true, onCollect: ({ state }) => growPaddle(state, 1) },
  P: { good: true, onCollect: ({ state, context }) => addLife(state, context) },
  B: { good: true, onCollect: (play) => addBall(play) },
  S: { good: true, seconds: 20, add: { fixedSpeed: LOWEST_SPEED }, ends: 'Q' },
  C: { good: true, seconds: 20, add: { sticky: 1 } },
  M: { good: true, seconds: 5, add: { energy: 1 } },
  X: { good: true, seconds: 10, add: { explosive: 1 } },
  L: { good: true, seconds: 5, add: { gun: 1 } },
  W: { good: true, seconds: 10, add: { floor: 1 } },
  G: {
    good: true,
    seconds: 20,
    onBreak({ state }, { brick, cell }) {
      if (!brick.bonus) dropBonus(state, '2', cellBox(state.grid, cell));
    },
  },
  A: { good: true, seconds: 20, add: { drawsGood: 1 } },
  T: {
    good: true,
    onCollect({ state }) {
      for (const { kind } of state.extras.active) addTime(state, kind, MORE_SECONDS);
    },
  },
  J: {
    good: true,
    onCollect({ state }, collect) {
      for (const { kind } of state.extras.falling.splice(0)) {
        if (!BONUSES[kind].good) continue;
        collect(kind);
        collect(kind);
      }
    },
  },

  N: { good: false, onCollect: ({ state }) => growPaddle(state, -1) },
  Q: { good: false, seconds: 20, add: { fixedSpeed: TOP_BALL_SPEED }, ends: 'S' },
  F: { good: false, seconds: 1, add: { frozen: 1 } },
  D: { good: false, seconds: 20, add: { dark: 1 } },
  R: { good: false, seconds: 10, add: { scatter: 1 } },
  H: { good: false, seconds: 20, add: { vanishing: 1 } },
  U: { good: false, seconds: 10, add: { weak: 0.4 } },
  Z: { good: false, seconds: 20, add: { drawsBad: 1 } },
  O: { good: false, onCollect: (play) => endBonuses(play, () => true) },

  Y: {
    good: false,
    gamble: true,
    onCollect: ({ context }, collect) =>
      collect(context.random.pick(BONUS_KINDS.filter((kind) => !BONUSES[kind].gamble))),
  },
};

/** Every bonus's symbol. */
export const BONUS_KINDS: readonly BonusKind[] = Object.keys(BONUSES) as BonusKind[];

/** Whether a character is a bonus's symbol. */
export function isBonusKind(symbol: string): symbol is BonusKind {
  return Object.hasOwn(BONUSES, symbol);
}
