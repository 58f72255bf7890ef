import { expect, test } from 'vitest';
import {
  createPlayback,
  createRun,
  IDLE,
  playRecord,
  playReplay,
  restoreRun,
  SnapshotError,
  standardOptions,
  type Rules,
} from './index.js';

const first: Rules<{ points: number; bonus?: number }> = {
  id: 'count',
  version: 1,
  actions: [],
  options: standardOptions({ levels: 1, lives: 1 }),
  create: () => ({ points: 0 }),
  step: (state) => void (state.points += 1 + (state.bonus ?? 0)),
  status: ({ points }) => ({ score: points, level: 1, lives: 1, outcome: 'playing' }),
};
const third: typeof first = {
  ...first,
  version: 3,
  migrate: (state, fromVersion) => void (state.bonus = 10 * fromVersion),
};

function playedByFirst() {
  const run = createRun(first, { seed: 5 });
  for (let tick = 0; tick < 7; tick++) run.step(IDLE);
  return run;
}

test('an older snapshot continues at its moment, migrated once, and is itself unchanged', () => {
  const snapshot = playedByFirst().snapshot();
  const run = restoreRun(third, snapshot);
  expect(run.snapshot()).toEqual({ ...snapshot, version: 3, state: { points: 7, bonus: 10 } });
  expect(snapshot).toEqual(playedByFirst().snapshot());
  run.step(IDLE);
  expect(playReplay(third, run.replay()).state).toEqual({ points: 18, bonus: 10 });
});

test('commands that were given under older rules are never played under newer ones', () => {
  const old = playedByFirst();
  for (const open of [
    () => playRecord(third, old.record()!),
    () => playReplay(third, old.replay()),
    () => createPlayback(third, old.replay()),
    () => restoreRun(third, old.snapshot(), old.record()),
  ]) {
    expect(open).toThrow(/version 1 of "count"/);
  }
});

test('a newer snapshot, or one that the migration cannot read, is refused', () => {
  const snapshot = playedByFirst().snapshot();
  expect(() => restoreRun(third, { ...snapshot, version: 4 })).toThrow(SnapshotError);
  expect(() => restoreRun(third, { ...snapshot, state: 'text' as never })).toThrow(SnapshotError);
});
