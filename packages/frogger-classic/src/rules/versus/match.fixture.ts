import { createRun, type Run, type Seat } from '@lilypad-arcade/engine';
import { rules, type Action, type MatchCue, type MatchState, type Options } from '../index.js';
import { press } from '../scene.fixture.js';
import { HOMES, HOP_TICKS, rowY } from '../world.js';
import type { Phase } from './state.js';

export function createMatch(seed = 1, options: Partial<Options> = {}) {
  const run = createRun(rules, { seed, options: { ...options, mode: 'versus' } });
  return run as unknown as Run<MatchState, Action, MatchCue, Options>;
}

/** A match with empty lanes, for a test to put the frogs where it needs them. */
export function emptyMatch(seed = 1) {
  const run = createMatch(seed);
  const { state } = run;
  const cues: MatchCue[] = [];
  const scene = {
    run,
    state,
    cues,
    press(first: Action[] = [], second: Action[] = []) {
      for (const lane of state.lanes) lane.things = [];
      cues.push(...run.step([press(...first), press(...second)]));
    },
    wait(ticks: number) {
      for (let tick = 0; tick < ticks; tick++) scene.press();
    },
    hop(first: Action[], second: Action[] = []) {
      scene.press(first, second);
      scene.wait(HOP_TICKS - 1);
    },
    waitFor(phase: Phase | 'over') {
      while (state.phase !== phase && state.outcome === 'playing') scene.press();
    },
    placeBelow(seat: Seat, home = state.litHome!) {
      Object.assign(state.players[seat].frog, { x: HOMES[home]!.x, y: rowY(11) });
    },
    /** Has these players, one after another, each win a race. */
    claim(...seats: Seat[]) {
      for (const seat of seats) {
        scene.waitFor('race');
        scene.placeBelow(seat);
        scene.hop(seat === 0 ? ['up'] : [], seat === 1 ? ['up'] : []);
      }
    },
    deadHeat() {
      scene.waitFor('race');
      scene.placeBelow(0);
      scene.placeBelow(1);
      scene.hop(['up'], ['up']);
    },
    places: () => state.players.map(({ frog }) => [frog.x, frog.y]),
  };
  return scene;
}
