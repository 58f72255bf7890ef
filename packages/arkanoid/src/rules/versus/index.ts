import {
  commandsOf,
  SEATS,
  TICKS_PER_SECOND,
  type Command,
  type ModeRules,
  type Status,
} from '@lilypad-arcade/engine';
import type { Options } from '../options.js';
import { morphPaddle, movePaddle } from '../paddle.js';
import { carryBall } from '../serve.js';
import type { Action } from '../state.js';
import { moveCapsule } from './capsules.js';
import { flyBall } from './flight.js';
import { judgeBalls } from './goals.js';
import { moveLasers } from './lasers.js';
import { HEAT_TICKS } from './pressure.js';
import {
  beginRound,
  callTime,
  countTicks,
  createMatch,
  enter,
  PAUSE_TICKS,
  scoreGoal,
} from './progress.js';
import { rivalOf } from './seats.js';
import { takeShot } from './serve.js';
import { GOALS_TO_WIN, isDecided } from './standing.js';
import type { MatchContext, MatchCue, MatchState } from './state.js';

type Commands = [Command<Action>, Command<Action>];

/** The rules of a duel. */
export const matchRules: ModeRules<MatchState, Action, MatchCue, Options> = {
  create: createMatch,
  step(state, command, context) {
    const commands = commandsOf(command, context);
    for (const seat of SEATS) {
      morphPaddle(state.players[seat].paddle);
      movePaddle(state.players[seat].paddle, commands[seat]);
    }
    state.phaseTicks++;
    if (state.phase === 'count') count(state, context);
    else if (state.phase === 'rally') rally(state, commands, context);
    else if (state.phase === 'goal') {
      if (state.phaseTicks === PAUSE_TICKS.goal) beginRound(state, context);
    } else if (state.phaseTicks === PAUSE_TICKS.ending) enter(state, 'over');
    if (!isDecided(state) && --state.ticksLeft === 0) callTime(state, context);
  },
  status({ players: [first, second], round, phase, victor }): Status {
    const standing = (own: number, conceded: number): { score: number; lives: number } => ({
      score: own,
      lives: GOALS_TO_WIN - conceded,
    });
    const goals = first.goals + second.goals;
    return {
      score: goals,
      lives: 2 * GOALS_TO_WIN - goals,
      level: round,
      players: [standing(first.goals, second.goals), standing(second.goals, first.goals)],
      ...(phase === 'over' && victor !== null
        ? { outcome: 'won', winner: victor }
        : { outcome: 'playing' }),
    };
  },
};

function count(state: MatchState, { emit }: MatchContext): void {
  const { round, server: player, phaseTicks } = state;
  for (const ball of state.balls) carryBall(ball, state.players[ball.owner].paddle, false);
  const left = (countTicks(round) - phaseTicks + 1) / TICKS_PER_SECOND;
  if (round === 1 && Number.isInteger(left)) emit({ type: 'count', player, left });
  if (phaseTicks < countTicks(round)) return;
  enter(state, 'rally');
  emit({ type: 'go', player });
}

/** Where two things compete within a tick, the server's comes first. That goes by turns, never by seat. */
function rally(state: MatchState, commands: Commands, context: MatchContext): void {
  const { server, players } = state;
  if (state.phaseTicks === HEAT_TICKS) context.emit({ type: 'heat', player: server });
  for (const ball of state.balls) {
    const { owner } = ball;
    if (!ball.hold) flyBall(state, ball, context);
    else if (carryBall(ball, players[owner].paddle, commands[owner].pressed.includes('fire'))) {
      takeShot(state, ball, owner);
      context.emit({ type: 'serve', player: owner, x: ball.x, y: ball.y });
    }
  }
  for (const seat of [server, rivalOf(server)]) {
    const { held, pressed } = commands[seat];
    moveLasers(state, seat, pressed.includes('fire') || held.includes('fire'), context);
    moveCapsule(state, seat, context);
  }
  const scorer = judgeBalls(state, context);
  if (scorer !== undefined) scoreGoal(state, scorer, context);
}
