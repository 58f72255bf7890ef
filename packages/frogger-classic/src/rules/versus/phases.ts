import { SEATS, TICKS_PER_SECOND, type StepContext } from '@lilypad-arcade/engine';
import { createMatchLanes, pickHome } from './field.js';
import { respawn } from './frogs.js';
import type { MatchCue, MatchState, Phase } from './state.js';

/** The time from one number of the count to the next. */
export const BEAT_TICKS = TICKS_PER_SECOND;

/** How long each phase lasts. A race lasts until a frog is home. */
export const PHASE_TICKS: Readonly<Record<Phase, number>> = {
  intro: 180,
  count: 3 * BEAT_TICKS,
  race: Infinity,
  claim: 120,
  cheer: 210,
  end: 240,
};

/** Moves a phase on by one tick, and starts the next after its last. */
export function stepPhase(match: MatchState, context: StepContext<MatchCue>): void {
  if (++match.phaseTicks >= PHASE_TICKS[match.phase]) endPhase(match, context);
  if (match.phase === 'count' && match.phaseTicks % BEAT_TICKS === 0)
    context.emit({ type: 'count' });
}

function endPhase(match: MatchState, { random, emit }: StepContext<MatchCue>): void {
  const { phase } = match;
  if (phase === 'end') {
    match.outcome = 'won';
    return emit({ type: 'won' });
  }
  if (match.victor !== null) for (const seat of SEATS) respawn(match, seat);
  match.victor = null;
  match.phaseTicks = 0;
  if (phase === 'count') {
    match.phase = 'race';
    emit({ type: 'go' });
  } else if (phase === 'cheer') {
    match.phase = 'intro';
    match.round++;
    match.lanes = createMatchLanes(++match.level, random);
    match.owners.fill(null);
    match.litHome = null;
    emit({ type: 'level' });
  } else {
    match.phase = 'count';
    match.litHome = pickHome(match.owners, random);
  }
}
