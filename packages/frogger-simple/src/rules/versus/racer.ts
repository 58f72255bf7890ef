import { SEATS, type Seat, type StepContext } from '@lilypad-arcade/engine';
import { cellAfter } from '../frog.js';
import { ticksUntilHit } from '../lanes.js';
import type { Action } from '../state.js';
import {
  FINISH_ROW,
  homeColumn,
  laneAt,
  MAX_COLUMN,
  MAX_LEAD,
  STRETCH_ROWS,
  STRETCHES,
} from './course.js';
import type { MatchCue, MatchState, Racer } from './state.js';

type Context = StepContext<MatchCue>;

/** Long enough that running blindly at the traffic is slower than waiting for it. */
export const DAZED_TICKS = 48;
/** Long enough that a press meant for the old place does not jump from the new one. */
const CARRIED_TICKS = 24;

/** A frog on its starting pad. */
export function createRacer(player: Seat, crossings: number): Racer {
  const column = homeColumn(player);
  return { column, row: 0, facing: 'up', island: 0, restTicks: 0, hits: 0, crossings };
}

/** Plays one frog's tick: its jumps, and then the traffic that is about to pass. */
export function moveRacer(
  state: MatchState,
  player: Seat,
  pressed: readonly Action[],
  context: Context,
): void {
  const racer = state.players[player];
  const ticksClear = (): number => {
    const lane = laneAt(state, racer.row);
    return lane ? ticksUntilHit(lane, racer.column) : Infinity;
  };

  if (racer.restTicks > 0) {
    racer.restTicks--;
    refuse(state, player, pressed, context);
    return;
  }
  for (const action of pressed) {
    if (racer.row < FINISH_ROW && ticksClear() > 0) jump(state, player, action, context);
  }
  const { column, row } = racer;
  const lane = laneAt(state, row);
  if (!lane || ticksClear() >= 1) return;
  context.emit({ type: 'hit', player, column, row, kind: lane.kind });
  racer.hits++;
  putOnIsland(racer, player, DAZED_TICKS);
}

/** Answers presses that cannot be jumps just now. */
export function refuse(
  state: MatchState,
  player: Seat,
  pressed: readonly Action[],
  context: Context,
): void {
  if (pressed.length > 0) announce(state, player, 'refused', context);
}

/** Carries a frog that has fallen too far behind to the last island that stays on the screen. */
export function carryStraggler(state: MatchState, context: Context): void {
  const front = Math.max(...state.players.map(({ island }) => island));
  if (front === STRETCHES) return;
  const lastInSight = front - MAX_LEAD;
  for (const player of SEATS) {
    const racer = state.players[player];
    if (racer.island >= lastInSight) continue;
    announce(state, player, 'carried', context);
    racer.island = lastInSight;
    putOnIsland(racer, player, Math.max(racer.restTicks, CARRIED_TICKS));
  }
}

/** Emits a cue for a frog, where it is now. */
export function announce(
  state: MatchState,
  player: Seat,
  type: 'refused' | 'island' | 'carried' | 'crossed',
  { emit }: Context,
): void {
  const { column, row } = state.players[player];
  emit({ type, player, column, row });
}

function jump(state: MatchState, player: Seat, action: Action, context: Context): void {
  const racer = state.players[player];
  const target = cellAfter(racer, action);
  if (Math.abs(target.column) > MAX_COLUMN || target.row < racer.island * STRETCH_ROWS) {
    announce(state, player, 'refused', context);
    return;
  }

  const { column, row } = racer;
  context.emit({ type: 'jump', player, column, row, progress: target.row / FINISH_ROW });
  Object.assign(racer, target, { facing: action });
  if (racer.row < (racer.island + 1) * STRETCH_ROWS) return;
  racer.island++;
  announce(state, player, 'island', context);
}

function putOnIsland(racer: Racer, player: Seat, restTicks: number): void {
  racer.column = homeColumn(player);
  racer.row = racer.island * STRETCH_ROWS;
  racer.facing = 'up';
  racer.restTicks = restTicks;
}
