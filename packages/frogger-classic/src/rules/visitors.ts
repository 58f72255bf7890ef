import { TICKS_PER_SECOND, type StepContext } from '@lilypad-arcade/engine';
import { RHYTHM, rhythmTick } from './creatures.js';
import { isInSight } from './lanes.js';
import type { Cue, State, Thing } from './state.js';
import { FROG_RADIUS, rowY } from './world.js';

/** How long a fly or an alligator stays in a home. */
export const VISIT_TICKS = 270;
/** An alligator in a home shows only its eyes before `from`, and sinks away after `until`. */
export const LURK_TICKS = { from: 90, until: 250 };
/** The time from the start of a level to its first visitor. */
export const FIRST_VISIT_TICKS = 4 * TICKS_PER_SECOND;
const FIRST_LURKER_LEVEL = 2;

/** Whether an alligator has its jaws open in a home, now or `ticksAhead` from now. */
export function lurksIn({ visitor }: State, home: number, ticksAhead: number): boolean {
  if (visitor?.kind !== 'alligator' || visitor.home !== home) return false;
  const then = visitor.elapsedTicks + ticksAhead;
  return then >= LURK_TICKS.from && then < LURK_TICKS.until;
}

/** Sends flies and alligators to free homes, one at a time. */
export function stepVisitor(state: State, { random, emit }: StepContext<Cue>): void {
  if (state.visitor) {
    if (++state.visitor.elapsedTicks === VISIT_TICKS) state.visitor = null;
    return;
  }
  if (state.interlude || --state.nextVisitTicks > 0) return;
  const free = state.homes.flatMap(({ filled }, index) => (filled ? [] : [index]));
  const kind = state.level >= FIRST_LURKER_LEVEL && random.chance(0.5) ? 'alligator' : 'fly';
  state.visitor = { kind, home: random.pick(free), elapsedTicks: 0 };
  state.nextVisitTicks = random.integer(3 * TICKS_PER_SECOND, 6 * TICKS_PER_SECOND);
  emit({ type: kind === 'fly' ? 'fly' : 'lurk' });
}

/** Sounds the warnings of divers and otters, and lets the lady frog come and go. */
export function stepRiverLife(state: State, { emit }: StepContext<Cue>): void {
  const { frog, lanes, tick } = state;
  lanes.forEach(({ kind, things }, row) => {
    if (kind !== 'river') return;
    for (let index = 0; index < things.length; index++) {
      const thing = things[index] as Thing;
      const { twist } = thing;
      if (!twist || twist === 'snake') continue;
      const inSight = isInSight(thing);
      if (twist !== 'lady') {
        if (inSight && rhythmTick(thing, tick) === RHYTHM.warning / 2) {
          emit({ type: twist === 'dives' ? 'dive' : 'otter' });
        }
      } else if (state.lady === 'away') {
        if (!inSight) state.lady = 'waiting';
      } else if (state.lady === 'waiting' && !state.interlude && frog.y === rowY(row)) {
        if (Math.abs(frog.x - thing.x) >= 2 * FROG_RADIUS) continue;
        state.lady = 'carried';
        emit({ type: 'lady' });
      }
    }
  });
}
