import { TICKS_PER_SECOND, type StepContext } from '@lilypad-arcade/engine';
import { createMatchLanes, pickHome } from './field.js';
import { respawn } from './frogs.js';
import { SEATS } from './standing.js';
import type { MatchCue, MatchState, Phase } from './state.js';

/** The time from one number of the count to the next. */
export const BEAT_TICKS = TICKS_PER_SECOND;

/** How long each phase lasts. A race lasts until a frog is home. */
export const PHASE_TICKS: Readonly<Record<Phase, number>> = {
  count: 3 * BEAT_TICKS,
  race: Infinity,
  claim: 100,
  cheer: 270,
  end: 210,
};

/** Moves a phase on by one tick, and starts the next after its last. */
export function stepPhase(match: MatchState, context: StepContext<MatchCue>): void {
  const { phase } = match;
  const { random, emit } = context;
  if (phase === 'count' && match.phaseTicks % BEAT_TICKS === 0) emit({ type: 'count' });
  if (++match.phaseTicks < PHASE_TICKS[phase]) return;
  if (phase === 'end') {
    match.outcome = 'won';
    return emit({ type: 'won' });
  }
  match.phaseTicks = 0;
  if (phase === 'count') {
    match.phase = 'race';
    return emit({ type: 'go' });
  }
  if (phase === 'cheer') {
    match.round++;
    match.lanes = createMatchLanes(++match.level, random);
    match.owners.fill(null);
    emit({ type: 'level' });
  }
  match.phase = 'count';
  match.victor = null;
  match.litHome = pickHome(match.owners, random);
  for (const seat of SEATS) respawn(match, seat);
}
