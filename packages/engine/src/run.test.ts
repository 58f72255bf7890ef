import { expect, test } from 'vitest';
import { createRun, IDLE, restoreRun, SnapshotError } from './index.js';
import { tally } from './tally.fixture.js';

test('each step counts a tick and returns only its own cues', () => {
  const run = createRun(tally);
  const cues = run.step({ held: [], pressed: ['right', 'left'] });
  expect(run.step(IDLE)).toEqual([]);
  expect(cues).toEqual([{ type: 'right' }, { type: 'left' }]);
  expect(run.tick).toBe(2);
});

test("a step is given the run's options, also after a restore", () => {
  const seen: unknown[] = [];
  const rules: typeof tally = { ...tally, step: (_, __, { options }) => void seen.push(options) };
  const run = createRun(rules, { options: { mode: 'wild' } });
  run.step(IDLE);
  restoreRun(rules, run.snapshot()).step(IDLE);
  expect(seen).toEqual([run.options, run.options]);
});

test('once a run is over, its state stays as it is', () => {
  const run = createRun(tally, { options: { startLives: 1 } });
  run.step({ held: [], pressed: ['quit'] });
  const { state } = run.snapshot();
  expect(run.step({ held: [], pressed: ['quit'] })).toEqual([]);
  expect([run.status.outcome, run.state]).toEqual(['lost', state]);
});

test('a restored run carries on the same, and shares nothing with its snapshot', () => {
  const run = createRun(tally, { seed: 9, options: { mode: 'wild' } });
  run.step(IDLE);
  const snapshot = run.snapshot();
  const saved = JSON.stringify(snapshot);
  const restored = restoreRun(tally, snapshot);
  for (const each of [run, restored]) each.step(IDLE);
  expect(restored.snapshot()).toEqual(run.snapshot());
  expect(JSON.stringify(snapshot)).toBe(saved);
});

test.each([
  [{ game: 'chess' }, 'of "chess", not of "tally"'],
  [{ version: 3 }, 'version 3 of "tally"; these rules are version 2'],
  [{ version: 1 }, 'version 1'],
  [{ state: undefined }, 'not a whole snapshot'],
  [{ state: null }, 'not a whole snapshot'],
  [{ options: null }, 'not a whole snapshot'],
  [{ tick: -1 }, 'not a whole snapshot'],
  [{ random: '1' }, 'not a whole snapshot'],
])('a snapshot with %o is refused', (changes: object, words) => {
  const restore = () => restoreRun(tally, { ...createRun(tally).snapshot(), ...changes });
  expect(restore).toThrow(words);
  expect(restore).toThrow(SnapshotError);
});

test.each([null, undefined, 'text', 7])('%s is no snapshot', (value) => {
  expect(() => restoreRun(tally, value as never)).toThrow(SnapshotError);
});
