import { TICKS_PER_SECOND, type Random, type Seat } from '@lilypad-arcade/engine';
import type { Options } from '../options.js';
import { refuseOtherRounds } from '../own-rounds.js';
import { createPaddle, setMode } from '../paddle.js';
import { paddleFrom, rivalOf } from './seats.js';
import { ballFor } from './serve.js';
import { GOALS_TO_WIN } from './standing.js';
import type { MatchBall, MatchContext, MatchPlayer, MatchState } from './state.js';
import { nextWall } from './walls.js';

/** How long the pause after a goal lasts, and the one after the last. */
export const PAUSE_TICKS = { goal: 100, ending: 150 };
/** Time is up after this long. */
const MATCH_TICKS = 235 * TICKS_PER_SECOND;

/** How long after the count the server's ball leaves by itself, and the other player's. */
const SERVE_TICKS = [60, 100] as const;

/** How long the count before a round lasts. The first is longer, for each player to find their paddle. */
export function countTicks(round: number): number {
  return (round === 1 ? 3 : 1) * TICKS_PER_SECOND;
}

/** The state at the start of a match. */
export function createMatch(options: Options, random: Random): MatchState {
  refuseOtherRounds(options);
  const opening = {
    round: 1,
    server: random.pick<Seat>([0, 1]),
    players: [createPlayer(0), createPlayer(1)],
  } satisfies Partial<MatchState>;
  return {
    mode: 'versus',
    phase: 'count',
    phaseTicks: 0,
    ticksLeft: MATCH_TICKS,
    victor: null,
    ...opening,
    balls: serveBalls(opening, random),
    grid: nextWall(random),
  };
}

/** Starts a phase. */
export function enter(state: MatchState, phase: MatchState['phase']): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

/** Ends the round with a goal, and the match with the last. */
export function scoreGoal(state: MatchState, scorer: Seat, context: MatchContext): void {
  const isLast = ++state.players[scorer].goals >= GOALS_TO_WIN;
  endRound(state, scorer, isLast ? 'ending' : 'goal', context);
}

/** Ends a match whose time is up: by goals, then by bricks broken, and then by a toss. */
export function callTime(state: MatchState, context: MatchContext): void {
  const [first, second] = state.players;
  const lead = first.goals - second.goals || first.bricks - second.bricks;
  const firstWins = lead === 0 ? context.random.chance(0.5) : lead > 0;
  endRound(state, firstWins ? 0 : 1, 'ending', context);
}

/** Follows a goal with a new wall, and the other player's serve. */
export function beginRound(state: MatchState, { random, emit }: MatchContext): void {
  enter(state, 'count');
  state.round++;
  state.server = rivalOf(state.server);
  state.balls = serveBalls(state, random);
  state.grid = nextWall(random, state.grid);
  emit({ type: 'build', player: state.server });
}

/** Nothing that a capsule gave or a chip took outlasts its round. */
function endRound(
  state: MatchState,
  victor: Seat,
  phase: keyof typeof PAUSE_TICKS,
  { emit }: MatchContext,
): void {
  enter(state, phase);
  state.victor = victor;
  state.balls = [];
  for (const player of state.players) {
    Object.assign(player, { guard: false, fireShots: 0, capsule: null, lasers: [] });
    setMode(player.paddle, 'plain');
    player.paddle.wear = 0;
  }
  if (phase === 'ending') emit({ type: 'win', player: victor });
}

function createPlayer(seat: Seat): MatchPlayer {
  const paddle = paddleFrom(seat, createPaddle());
  return { paddle, goals: 0, bricks: 0, guard: false, fireShots: 0, capsule: null, lasers: [] };
}

/** A ball for each player, the server's first. Their wait includes the count. */
function serveBalls(
  state: Pick<MatchState, 'players' | 'server' | 'round'>,
  random: Random,
): MatchBall[] {
  const { server, round } = state;
  return SERVE_TICKS.map((ticks, turn) =>
    ballFor(state, turn === 0 ? server : rivalOf(server), countTicks(round) + ticks, random),
  );
}
