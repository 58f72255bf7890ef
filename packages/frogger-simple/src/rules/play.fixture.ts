import { createRun, IDLE, restoreRun } from '@lilypad-arcade/engine';
import { rules, type Action, type Options, type State } from './index.js';

export const start = (options: Partial<Options> = {}, seed = 1) =>
  createRun(rules, { seed, options });

type Run = ReturnType<typeof start>;

/** A run in which every hazard is as far from the frog's column as can be, then `arrange`d. */
export function startClear(options: Partial<Options> = {}, arrange?: (state: State) => void) {
  const snapshot = start(options).snapshot();
  for (const lane of snapshot.state.lanes) lane.offset = lane.spacing / 2;
  arrange?.(snapshot.state);
  return restoreRun(rules, snapshot);
}

export const press = (run: Run, ...pressed: Action[]) => run.step({ held: [], pressed });

export const resize = (run: Run, width: number, height: number) =>
  run.step({ ...IDLE, size: { width, height } });

export function wait(run: Run, ticks: number) {
  for (let tick = 0; tick < ticks; tick++) run.step(IDLE);
}
