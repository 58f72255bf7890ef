import type { StepContext } from '@lilypad-arcade/engine';
import { ticksUntilHit } from './lanes.js';
import type { Action, Cell, Cue, HazardKind, State } from './state.js';
import {
  canStandOn,
  keepStartInReach,
  laneOn,
  placeFrog,
  startCrossing,
  startLevel,
  topRow,
} from './world.js';

const BAND_POINTS = 10;
const CROSSING_POINTS_PER_LEVEL = 100;

const JUMPS: Readonly<Record<Action, Cell>> = {
  up: { column: 0, row: 1 },
  down: { column: 0, row: -1 },
  left: { column: -1, row: 0 },
  right: { column: 1, row: 0 },
};

/** Where a jump from a cell lands. */
export function cellAfter({ column, row }: Cell, action: Action): Cell {
  return { column: column + JUMPS[action].column, row: row + JUMPS[action].row };
}

/** Makes one jump and judges where it lands. */
export function moveFrog(state: State, action: Action, context: StepContext<Cue>): void {
  const { frog } = state;
  const target = cellAfter(frog, action);
  if (!canStandOn(state, target)) {
    context.emit({ type: 'refused' });
    return;
  }

  context.emit({ type: 'jump', x: frog.x, y: frog.y, progress: target.row / topRow(state) });
  frog.facing = action;
  placeFrog(state, target);
  keepStartInReach(state);

  const lane = laneOn(state, frog.row);
  if (lane && ticksUntilHit(lane, frog.column) === 0) {
    hitFrog(state, lane.kind, context);
    return;
  }
  if (frog.row > state.furthestRow) {
    state.furthestRow = frog.row;
    state.score += BAND_POINTS;
  }
  if (frog.row === topRow(state)) {
    const bonus = CROSSING_POINTS_PER_LEVEL * state.level;
    state.score += bonus;
    context.emit({ type: 'crossed', x: frog.x, y: frog.y, bonus });
    startLevel(state, state.level + 1, context.random);
  }
}

/** Takes a life. The last one leaves the frog where it was hit. */
export function hitFrog(state: State, kind: HazardKind, context: StepContext<Cue>): void {
  context.emit({ type: 'hit', x: state.frog.x, y: state.frog.y, kind });
  state.lives--;
  if (state.lives > 0) startCrossing(state);
  else state.endedBy = kind;
}
