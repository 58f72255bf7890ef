import {
  commandsOf,
  SEATS,
  TICKS_PER_SECOND,
  type ModeRules,
  type Random,
  type Seat,
  type StepContext,
} from '@lilypad-arcade/engine';
import { clamp } from '@lilypad-arcade/geometry';
import { offsetAfter } from '../lanes.js';
import type { Action, Options } from '../state.js';
import { MAX_SIDE } from '../world.js';
import { createStretches, FINISH_ROW } from './course.js';
import { announce, carryStraggler, createRacer, moveRacer, refuse } from './racer.js';
import { nextScroll } from './scroll.js';
import type { MatchCue, MatchState, RaceResult } from './state.js';

/** How many crossings win a match. */
export const CROSSINGS_TO_WIN = 3;

/** The longest that each phase lasts. Five crossings of all three fit in four minutes. */
export const PHASE_TICKS = {
  count: 3 * TICKS_PER_SECOND,
  race: 42 * TICKS_PER_SECOND,
  result: 2.5 * TICKS_PER_SECOND,
} as const;

/** The last seconds of a race are counted aloud. */
export const HURRY_TICKS = 5 * TICKS_PER_SECOND;

/** The rules of a match: two frogs race over the same lanes, until one has won three crossings. */
export const matchRules: ModeRules<MatchState, Action, MatchCue, Options> = {
  create: ({ width, height }, random) => ({
    mode: 'versus',
    width,
    height,
    ...newCrossing(1, [0, 0], random),
  }),

  resize(state, { width, height }) {
    state.width = clamp(width, 1, MAX_SIDE);
    state.height = clamp(height, 1, MAX_SIDE);
  },

  step(state, command, context) {
    const commands = commandsOf(command, context);
    const { phase, ticksLeft } = state;
    const counting = phase === 'count' || (phase === 'race' && ticksLeft <= HURRY_TICKS);
    if (counting && ticksLeft % TICKS_PER_SECOND === 0) context.emit({ type: 'count' });

    state.scroll = nextScroll(state);
    // Neither frog's move depends on the other's, and all that compares them comes after both.
    const act = phase === 'race' ? moveRacer : refuse;
    for (const player of SEATS) act(state, player, commands[player].pressed, context);
    carryStraggler(state, context);
    // Traffic stops for the result, so that it passes through no frog.
    if (phase !== 'result') {
      for (const lanes of state.stretches) {
        for (const lane of lanes) lane.offset = offsetAfter(lane, 1);
      }
    }

    state.ticksLeft--;
    const finished = phase === 'race' && state.players.some(({ row }) => row === FINISH_ROW);
    if (finished || state.ticksLeft === 0) endPhase(state, context);
  },

  status: ({ players, round, phase, result }) => ({
    score: players[0].crossings + players[1].crossings,
    level: round,
    lives: players.length,
    players: players.map(({ crossings }) => ({ score: crossings, lives: 1 })),
    ...(phase === 'over' && result
      ? { outcome: 'won', winner: result.winner }
      : { outcome: 'playing' }),
  }),
};

function newCrossing(
  round: number,
  crossings: readonly [number, number],
  random: Random,
): Omit<MatchState, 'mode' | 'width' | 'height'> {
  return {
    round,
    phase: 'count',
    ticksLeft: PHASE_TICKS.count,
    stretches: createStretches(round, random),
    players: [createRacer(0, crossings[0]), createRacer(1, crossings[1])],
    scroll: 0,
    result: null,
  };
}

function endPhase(state: MatchState, context: StepContext<MatchCue>): void {
  const [first, second] = state.players;
  if (state.phase === 'count') {
    state.phase = 'race';
    state.ticksLeft = PHASE_TICKS.race;
    context.emit({ type: 'go' });
  } else if (state.phase === 'race') {
    state.phase = 'result';
    state.ticksLeft = PHASE_TICKS.result;
    state.result = judge(state, context.random);
    state.players[state.result.winner].crossings++;
    announce(state, state.result.winner, 'crossed', context);
  } else if (Math.max(first.crossings, second.crossings) === CROSSINGS_TO_WIN) {
    state.phase = 'over';
  } else {
    const crossings = [first.crossings, second.crossings] as const;
    Object.assign(state, newCrossing(state.round + 1, crossings, context.random));
  }
}

/** The frog in front wins. Of two that are level, the one with fewer hits does, or else a toss decides. */
function judge({ players: [first, second] }: MatchState, random: Random): RaceResult {
  const favoured = (firstsEdge: number): Seat => (firstsEdge > 0 ? 0 : 1);
  if (first.row !== second.row) {
    const by = Math.max(first.row, second.row) === FINISH_ROW ? 'finish' : 'lead';
    return { winner: favoured(first.row - second.row), by };
  }
  if (first.hits !== second.hits) return { winner: favoured(second.hits - first.hits), by: 'hits' };
  return { winner: random.pick(SEATS), by: 'toss' };
}
