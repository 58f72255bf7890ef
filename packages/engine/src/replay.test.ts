import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createRandom,
  createRun,
  IDLE,
  playReplay,
  restoreRun,
  SnapshotError,
  TICKS_PER_SECOND,
  type Command,
} from './index.js';
import { command } from './commands.fixture.js';
import { tally, type Action } from './tally.fixture.js';

test('a replay gives back every field of every command, also from a restored run', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(command, fc.nat(80))), fc.nat(3), (stretches, ticksBefore) => {
      const first = createRun(tally, { seed: 3 });
      while (first.tick < ticksBefore) first.step({ held: ['left'], pressed: [] });
      const run = restoreRun(tally, first.snapshot());
      for (const [change, quietTicks] of stretches) {
        run.step(change);
        for (let tick = 0; tick < quietTicks; tick++) run.step({ held: change.held, pressed: [] });
      }
      const replayed = playReplay(tally, JSON.parse(JSON.stringify(run.replay())));
      expect(replayed.snapshot()).toEqual(run.snapshot());
      expect(replayed.replay()).toEqual(run.replay());
    }),
    { seed: 1 },
  );
});

test('the rules see whole numbers', () => {
  const run = createRun(tally);
  run.step({ ...IDLE, pointer: { x: 1.6, y: -0.2 } });
  expect(run.state.latest?.pointer).toEqual({ x: 2, y: 0 });
});

test.each([
  [{ pressed: ['jump'] }, '"jump" is not an action; use left, right, quit.'],
  [{ pointer: { x: NaN, y: 0 } }, 'pointer.x'],
  [{ stick: { x: 0, y: Infinity } }, 'stick.y'],
  [{ size: { width: 1e10, height: 1 } }, 'size.width'],
])('a command with %j is refused and leaves no trace', (fields: object, words) => {
  const run = createRun(tally);
  expect(() => run.step({ held: ['left'], pressed: [], ...fields })).toThrow(words);
  expect(run.replay()).toEqual(createRun(tally).replay());
});

test.each([
  [{ ticks: -1 }, 'not a whole replay'],
  [{ ticks: 1e15 }, 'too long'],
  [{ commands: 'abc' }, 'not a whole replay'],
  [{ commands: [0, null] }, 'not a whole replay'],
  [{ commands: [0, 256] }, 'not a whole replay'],
  [{ start: undefined }, 'not a whole snapshot'],
  [{ commands: [0, 8, 2] }, 'cut off'],
  [{ commands: [0, 2, 2, 18] }, 'unknown action'],
  [{ commands: [0, 2, 254, 255, 255, 255, 127] }, 'cut off'],
  [{ commands: [1, 0] }, 'damaged'],
  [{ commands: [128, 128, 128, 128, 128, 2] }, 'damaged'],
])('a replay with %j is refused', (changes: object, words) => {
  const play = () => playReplay(tally, { ...createRun(tally).replay(), ticks: 5, ...changes });
  expect(play).toThrow(words);
  expect(play).toThrow(SnapshotError);
});

test('null is no replay', () => {
  expect(() => playReplay(tally, null as never)).toThrow(SnapshotError);
});

const random = createRandom(1);

test.each<[string, number, (tick: number) => Command<Action>]>([
  ['no input', 0, () => IDLE],
  [
    'four taps a second',
    150_000,
    (tick) => ({ held: tick % 15 < 6 ? ['left'] : [], pressed: tick % 15 ? [] : ['left'] }),
  ],
  [
    'a pointer that never rests',
    1_300_000,
    () => ({ ...IDLE, pointer: { x: random.integer(0, 999), y: random.integer(0, 999) } }),
  ],
])('an hour of %s takes at most %i bytes', (_, budget, commandAt) => {
  const run = createRun({ ...tally, step: () => undefined });
  while (run.tick < 3600 * TICKS_PER_SECOND) run.step(commandAt(run.tick));
  expect(run.replay().commands.length).toBeLessThanOrEqual(budget);
});
