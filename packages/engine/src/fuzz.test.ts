import { expect, test } from 'vitest';
import { fuzz, textsLike, valuesLike } from '../../../testing/fuzz.fixture.js';
import { seal } from './command-log.js';
import { createPlayback, createRun, IDLE, playRecord, playReplay, restoreRun } from './index.js';
import { tally } from './tally.fixture.js';

/** What a game makes of a damaged state is not the engine's to answer for. */
const rules = { ...tally, step: () => undefined, status: () => tally.status(run.state) };
const run = createRun(tally);
run.step({ held: ['left'], pressed: ['right'], pointer: { x: 1, y: 2 } });
run.step([IDLE, { ...IDLE, size: { width: 3, height: 4 } }]);
const record = run.record()!;
const errors = ['SnapshotError', 'RecordError'];

fuzz("a record's commands", () => textsLike(record.commands, ['~', 'z', 'A', '_']), {
  read(commands) {
    const resealed = seal(commands.slice(0, commands.lastIndexOf('.')), record.ticks);
    playRecord(rules, { ...record, commands: resealed });
    playRecord(rules, { ...record, commands });
  },
  errors: ['RecordError'],
});

fuzz('a replay', () => valuesLike(run.replay()), {
  read: (replay) => playReplay(rules, replay),
  errors: ['SnapshotError'],
});

fuzz('a playback', () => [...valuesLike(run.replay()), ...valuesLike(record)], {
  read: (source) => createPlayback(rules, source).seek(Infinity),
  errors,
});

fuzz('a snapshot with its record', () => valuesLike({ snapshot: run.snapshot(), record }), {
  read: (given) => restoreRun(rules, given?.snapshot, given?.record),
  errors,
});

test.each([
  ['zzzzz', 'too-long'],
  ['-1', 'damaged'],
  ['', 'damaged'],
])('a record that claims "%s" numbers is %s', (count, code) => {
  const commands = seal(`${count}.${'A'.repeat(99)}`, record.ticks);
  expect(() => restoreRun(rules, run.snapshot(), { ...record, commands })).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining('its commands') }),
  );
});
