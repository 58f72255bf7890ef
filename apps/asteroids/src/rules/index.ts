import { standardOptions, type Rules, type StepContext } from '@lilypad-arcade/engine';
import { settleHits } from './hits.js';
import { bodiesOf, move } from './motion.js';
import { createWave } from './rocks.js';
import { flySaucer } from './saucer.js';
import { fly, launchShip } from './ship.js';
import type { Action, Cue, State } from './state.js';

const LEVELS = 99;
const REST_TICKS = 120;

function advanceWave(state: State, { random, emit }: StepContext<Cue>): void {
  if (++state.waveTicks === 0) {
    state.rocks = createWave(state.level, state.ship ?? launchShip([]), random);
  } else if (state.waveTicks > 0 && state.rocks.length === 0) {
    state.level = Math.min(LEVELS, state.level + 1);
    state.waveTicks = -REST_TICKS;
    emit({ type: 'cleared' });
  }
}

/** The rules of Geode Drift: break every rock, wave after wave. */
export const rules: Rules<State, Action, Cue> = {
  id: 'geode-drift',
  version: 1,
  actions: ['left', 'right', 'thrust', 'fire'],
  options: standardOptions({ levels: LEVELS, lives: 3 }),

  create({ level, startScore, startLives }, random) {
    const ship = launchShip([]);
    return {
      score: startScore,
      level,
      lives: startLives,
      waveTicks: 0,
      ship,
      respawnTicks: 0,
      rocks: createWave(level, ship, random),
      saucer: null,
      shots: [],
      bolts: [],
    };
  },

  step(state, command, context) {
    if (state.ship) fly(state, state.ship, command, context);
    else if (--state.respawnTicks === 0) state.ship = launchShip(bodiesOf(state));
    flySaucer(state, context);
    settleHits(state, context);
    bodiesOf(state).forEach(move);
    state.shots = state.shots.filter((shot) => --shot.ticksLeft > 0);
    state.bolts = state.bolts.filter((bolt) => --bolt.ticksLeft > 0);
    advanceWave(state, context);
  },

  status: ({ score, level, lives }) => ({
    score,
    level,
    lives,
    outcome: lives > 0 ? 'playing' : 'lost',
  }),
};
