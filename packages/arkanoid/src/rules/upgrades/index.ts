import { MAX_SEED, type Command, type ModeRules } from '@lilypad-arcade/engine';
import type { Context } from '../context.js';
import type { Stack } from '../effects/effect.js';
import { beginRound, createEffectState } from '../effects/rounds.js';
import { stepWithEffects } from '../effects/step.js';
import type { Options } from '../options.js';
import { refuseOtherRounds } from '../own-rounds.js';
import { placePaddle } from '../paddle.js';
import type { Action, Cue } from '../state.js';
import { isFlying } from './actions.js';
import { cardX, choose, createChoice, TAKEN_TICKS } from './choice.js';
import { heldUpgrades, takeUpgrade } from './holding.js';
import type { UpgradeId } from './ids.js';
import { createNest, NEST } from './nest.js';
import { offersAfter } from './offers.js';
import { PARRY } from './parry.js';
import { PRESSURE } from './pressure.js';
import type { Choice, UpgradeContext, UpgradeCue, UpgradeState } from './state.js';
import { UPGRADES } from './table/index.js';
import { createWall, LAST_LEVEL } from './walls.js';

/** The share of the way to the cursor's card that the paddle covers in a tick. */
const GLIDE = 0.25;

/** The rules of a run with upgrades. It always starts at its first round, whatever `level` says. */
export const upgradeRules: ModeRules<UpgradeState, Action, Cue | UpgradeCue, Options> = {
  create(options, random) {
    refuseOtherRounds(options);
    const state: UpgradeState = {
      mode: 'upgrades',
      seed: random.integer(0, MAX_SEED),
      held: {},
      counts: {},
      timers: {},
      nestLosses: 0,
      choice: null,
      ...createEffectState({ ...options, level: 1 }, random),
    };
    layField(state, 1, { random });
    return state;
  },
  step(state, command, context) {
    const { choice, interlude } = state;
    // The shared tick would go on to the campaign's next round.
    const roundIsOver = interlude?.ticksLeft === 1 && interlude.after !== 'miss';
    if (choice) stepChoice(state, choice, command, context);
    else if (!roundIsOver) stepPlay(state, command, context);
    else if (state.boss) state.outcome = 'won';
    else {
      state.choice = createChoice(offersAfter(state));
      context.emit({ type: 'offer' });
    }
  },
  status: ({ score, level, lives, outcome }) => ({ score, level, lives, outcome }),
};

function stepPlay(state: UpgradeState, command: Command<Action>, context: Context): void {
  const lasting = heldUpgrades(state).map(([id, stacks]): Stack<UpgradeState> => ({
    effect: UPGRADES[id],
    stacks,
  }));
  lasting.push({ effect: PRESSURE, stacks: 1 }, { effect: PARRY, stacks: 1 });
  if (state.boss) lasting.push({ effect: NEST, stacks: 1 });
  stepWithEffects(state, command, context, lasting);
  if (!isFlying(state)) return;
  for (const [id, ticks] of Object.entries(state.timers) as [UpgradeId, number][]) {
    if (ticks > 1) state.timers[id] = ticks - 1;
    else delete state.timers[id];
  }
}

function stepChoice(
  state: UpgradeState,
  choice: Choice,
  command: Command<Action>,
  context: UpgradeContext,
): void {
  const { paddle } = state;
  choice.ticks++;
  paddle.keyVelocity = 0;
  paddle.previousX = paddle.x;
  paddle.x += (placePaddle(paddle, cardX(choice.cursor)) - paddle.x) * GLIDE;
  if (choice.takenTicks === null) {
    const upgrade = choose(choice, command, context);
    if (!upgrade) return;
    choice.takenTicks = 0;
    context.emit({ type: 'take', upgrade });
    takeUpgrade(state, upgrade, context);
  } else if (++choice.takenTicks === TAKEN_TICKS) {
    state.choice = null;
    state.timers = {};
    layField(state, state.level + 1, context);
    // In the table's order, so that the wall does not depend on which was taken first.
    for (const [id, { onRound }] of Object.entries(UPGRADES)) {
      const stacks = state.held[id as UpgradeId];
      if (stacks) onRound?.({ state, context, stacks });
    }
    context.emit({ type: 'round' });
  }
}

function layField(state: UpgradeState, level: number, context: Pick<Context, 'random'>): void {
  const wall = level < LAST_LEVEL ? createWall(state.seed, level) : undefined;
  beginRound(state, level, wall, context);
  // As in the campaign, there is room for a ball to get behind the wall.
  if (wall) delete state.grid.top;
  else state.grid = createNest(state.grid.name, level);
}
