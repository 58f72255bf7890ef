import {
  commandsOf,
  SEATS,
  TICKS_PER_SECOND,
  type ModeRules,
  type Seat,
  type StepContext,
} from '@lilypad-arcade/engine';
import { HURRY_TICKS } from '../crossing.js';
import { spawnFrog } from '../frog.js';
import { moveLane } from '../lanes.js';
import type { Action, Options } from '../state.js';
import { stepRiverLife } from '../visitors.js';
import { HOMES } from '../world.js';
import { createMatchLanes, startX } from './field.js';
import { stepFrog } from './frogs.js';
import { stepPhase } from './phases.js';
import { seenFrom } from './seat.js';
import { CLOCK_TICKS, GATE_TICKS, isInPlay, isOvertime, ticksLeft } from './standing.js';
import type { MatchCue, MatchPlayer, MatchState } from './state.js';
import { callTime, claimHome } from './verdicts.js';

/** The rules of a match: two frogs race for each home. Three homes win a level, and two levels the match. */
export const matchRules: ModeRules<MatchState, Action, MatchCue, Options> = {
  create: ({ level }, random) => ({
    mode: 'versus',
    outcome: 'playing',
    tick: 0,
    round: 1,
    level,
    phase: 'intro',
    phaseTicks: 0,
    lanes: createMatchLanes(level, random),
    owners: HOMES.map(() => null),
    litHome: null,
    players: [createPlayer(0), createPlayer(1)],
    victor: null,
    decidedBy: 'home',
  }),

  step(match, command, context) {
    match.tick++;
    for (const { frog } of match.players) {
      frog.previousX = frog.x;
      frog.previousY = frog.y;
    }
    for (const lane of match.lanes) moveLane(lane, context);
    stepRiverLife(seenFrom(match, 0), context);
    stepPhase(match, context);
    if (isInPlay(match) && isOvertime(match)) callTime(match, context);
    if (!isInPlay(match)) return;

    warn(match, context);
    const commands = commandsOf(command, context);
    const arrivals = SEATS.filter((seat) => stepFrog(match, seat, commands[seat].pressed, context));
    if (arrivals.length > 0) claimHome(match, arrivals, context);
  },

  status({ players, round, outcome, victor }) {
    const [first, second] = players;
    return {
      score: first.levels + second.levels,
      level: round,
      lives: players.length,
      outcome,
      players: players.map(({ levels }) => ({ score: levels, lives: 1 })),
      ...(outcome === 'won' && victor !== null && { winner: victor }),
    };
  },
};

function createPlayer(seat: Seat): MatchPlayer {
  return { frog: spawnFrog(startX(seat)), death: null, levels: 0 };
}

function warn(match: MatchState, { emit }: StepContext<MatchCue>): void {
  const left = ticksLeft(match);
  if (match.tick === CLOCK_TICKS) emit({ type: 'sudden-death' });
  else if (left <= HURRY_TICKS && left % TICKS_PER_SECOND === 0) emit({ type: 'hurry' });
  if (match.phaseTicks === GATE_TICKS && !isOvertime(match)) emit({ type: 'gates' });
}
