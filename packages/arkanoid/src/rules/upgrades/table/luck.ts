import type { BonusKind } from '../../content/kinds.js';
import { dropBonus } from '../../effects/actions.js';
import { cellBox } from '../../grid.js';
import { addPoints } from '../../score.js';
import { someBricks } from '../actions.js';
import { announce, isDue, type UpgradeTable } from '../upgrade.js';

const PRIZES: readonly BonusKind[] = ['E', 'B', 'M', 'X', 'L', 'W'];
const JACKPOTS: readonly BonusKind[] = ['P', '4', 'M', 'X', 'W', 'B'];
const FORFEITS: readonly BonusKind[] = ['N', 'Q', 'U'];
const NEST_EGG_POINTS = 10_000;

/** Points, bonuses and wagers. */
export const LUCK: UpgradeTable<'luck'> = {
  luckyDip: {
    max: 3,
    onRound(play) {
      const empty = someBricks(play, Infinity).filter(({ brick }) => !brick.bonus);
      for (const { brick } of empty.slice(0, 5 * play.stacks)) {
        brick.bonus = play.context.random.pick(PRIZES);
      }
    },
  },
  magnet: { max: 2, add: { drawsGood: 1, goodTime: 1 } },
  // Its count is the lives lost in this round.
  nestEgg: {
    max: 3,
    wallsNeeded: 1,
    onRound({ state }) {
      state.counts.nestEgg = 0;
    },
    onCue(play, { type }) {
      const { state, context, stacks } = play;
      const misses = state.counts.nestEgg ?? 0;
      if (type === 'miss') state.counts.nestEgg = misses + 1;
      if (type !== 'clear' || misses > 0) return;
      addPoints(state, NEST_EGG_POINTS * stacks, context);
      announce(play, 'nestEgg');
    },
  },
  allIn: {
    max: 1,
    times: { points: 3 },
    onCue({ state }, { type }) {
      if (type === 'miss') delete state.held.allIn;
    },
  },
  roulette: {
    max: 2,
    onBreak(play, { cell }) {
      if (!isDue(play, 'roulette', 15)) return;
      const { random } = play.context;
      const kind = random.pick(random.chance(1 / 4) ? FORFEITS : JACKPOTS);
      dropBonus(play.state, kind, cellBox(play.state.grid, cell));
    },
  },
  wildCard: {
    max: 1,
    times: { paddleWidth: 0.9 },
    onTake(_, gain) {
      gain();
      gain();
    },
  },
};
