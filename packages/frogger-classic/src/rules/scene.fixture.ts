import { createRun, IDLE } from '@lilypad-arcade/engine';
import { rules, type Action, type Cue, type Options, type Thing } from './index.js';
import { HOMES, HOP_TICKS, rowY } from './world.js';

export const press = (...pressed: Action[]) => ({ held: [], pressed });

/** A run with empty lanes, for a test to put the frog and things where it needs them. */
export function emptyScene(options: Partial<Options> = {}) {
  const run = createRun(rules, { seed: 1, options });
  const { state } = run;
  const cues: Cue[] = [];
  for (const lane of state.lanes) lane.things = [];
  state.nextVisitTicks = 1e9;

  const scene = {
    run,
    state,
    cues,
    deaths: () => cues.flatMap((cue) => (cue.type === 'death' ? [cue.cause] : [])),
    placeFrog(row: number, x = 336) {
      Object.assign(state.frog, { x, y: rowY(row), furthestRow: row });
    },
    place(
      row: number,
      kind: Thing['kind'],
      x: number,
      length: number,
      speed = 0,
      twist: Thing['twist'] = null,
    ) {
      const things = [{ kind, x, length, variant: 0, twist, phaseTicks: 0 }];
      Object.assign(state.lanes[row]!, { speed, things, loopLength: 960, gearChange: null });
    },
    press(...actions: Action[]) {
      cues.push(...run.step(press(...actions)));
    },
    wait(ticks: number) {
      for (let tick = 0; tick < ticks; tick++) cues.push(...run.step(IDLE));
    },
    hop(direction: Action) {
      scene.press(direction);
      scene.wait(HOP_TICKS - 1);
    },
    hopAtHome(index: number, offset = 0) {
      scene.placeFrog(11, HOMES[index]!.x + offset);
      scene.hop('up');
    },
    waitOutInterlude() {
      while (state.interlude && state.outcome === 'playing') scene.wait(1);
    },
  };
  return scene;
}
