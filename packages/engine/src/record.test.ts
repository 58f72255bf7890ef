import fc from 'fast-check';
import { expect, test } from 'vitest';
import { command } from './commands.fixture.js';
import {
  createPlayback,
  createRandom,
  createRun,
  hashText,
  IDLE,
  MAX_RECORD_TICKS,
  playRecord,
  playReplay,
  RecordError,
  restoreRun,
  type Command,
  type Run,
} from './index.js';
import { tally, type Action, type Tally } from './tally.fixture.js';

const MINUTE = 3600;
const still: Tally = { ...tally, step() {} };
const stored = (run: Pick<Run, 'record'>) => JSON.parse(JSON.stringify(run.record()));

/** Keys and a pointer that depend on the tick alone, so that any two runs can be given the same. */
const commandAt = (tick: number): Command<Action> => ({
  held: tick % 90 < 40 ? ['left'] : [],
  pressed: tick % 47 ? [] : ['right'],
  ...(tick % 500 < 100 && { pointer: { x: (tick * 7) % 300, y: -40 } }),
});

function playedTo(tick: number, run = createRun(tally, { seed: 5, options: { mode: 'wild' } })) {
  while (run.tick < tick) run.step(commandAt(run.tick));
  return run;
}

test('a record gives back every field of every command, for one player or two', () => {
  const twoPlayers: Tally = {
    ...tally,
    step(state, first, context) {
      tally.step(state, first, context);
      if (context.second) tally.step(state, context.second as never, context);
    },
  };
  const tick = fc.array(command, { minLength: 1, maxLength: 2 });
  fc.assert(
    fc.property(fc.array(fc.tuple(tick, fc.nat(900))), (stretches) => {
      const run = createRun(twoPlayers, { seed: 3 });
      for (const [commands, quietTicks] of stretches) {
        run.step(commands);
        const quiet = commands.map(({ held }) => ({ held, pressed: [] }));
        for (let left = quietTicks; left > 0; left--) run.step(quiet);
      }
      const again = playRecord(twoPlayers, stored(run));
      expect(again.snapshot()).toEqual(run.snapshot());
      expect(again.record()).toEqual(run.record());
      expect(playReplay(twoPlayers, run.replay()).snapshot()).toEqual(run.snapshot());
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('it holds no state, and its commands are safe in a link', () => {
  expect(playedTo(2 * MINUTE).record()).toEqual({
    format: 1,
    game: 'tally',
    rulesVersion: 2,
    seed: 5,
    options: { level: 1, startScore: 0, startLives: 3, mode: 'wild' },
    ticks: 2 * MINUTE,
    commands: expect.stringMatching(/^[\w.~-]+$/),
  });
});

test('fields that are added to a record change nothing', () => {
  const run = playedTo(100);
  const forged = { ...stored(run), score: 9e9, state: { total: 9e9 }, start: run.snapshot() };
  expect(playRecord(tally, forged).status).toEqual(run.status);
});

test.each([0, 1, 700, MINUTE - 1, MINUTE, MINUTE + 1, 2 * MINUTE])(
  'a run that is continued, played again or rewound at tick %i has the same record as one that was not',
  (tick) => {
    const whole = playedTo(2 * MINUTE + 50);
    const part = playedTo(tick);
    const playback = createPlayback(tally, stored(whole));
    playback.seek(tick);
    for (const run of [
      restoreRun(tally, part.snapshot(), stored(part)),
      playRecord(tally, stored(part)),
      playback.branch(),
    ]) {
      expect(run.record()).toEqual(part.record());
      expect(playedTo(whole.tick, run).record()).toEqual(whole.record());
      expect(run.snapshot()).toEqual(whole.snapshot());
    }
  },
);

test('a run restored from a bare snapshot has none, and the record of another moment is refused', () => {
  const snapshot = playedTo(10).snapshot();
  expect(restoreRun(tally, snapshot).record()).toBeUndefined();
  expect(() => restoreRun(tally, snapshot, stored(playedTo(11)))).toThrow('does not lead to');
});

test('the minutes that are over never change', () => {
  const run = playedTo(3 * MINUTE);
  const { commands } = stored(run);
  expect(stored(playedTo(4 * MINUTE + 9, run)).commands.startsWith(commands)).toBe(true);
});

/** Each makes the pointer of every tick in turn. */
const MICE = {
  'sweeping with a shaky hand': () => {
    const random = createRandom(1);
    return (tick: number) => ({
      x: 260 + 240 * Math.sin(tick / 23) + random.integer(-2, 2),
      y: 500 + 60 * Math.sin(tick / 41) + random.integer(-2, 2),
    });
  },
  'darting from place to place': () => {
    const random = createRandom(2);
    const [at, goal] = [
      { x: 0, y: 0 },
      { x: 0, y: 0 },
    ];
    return () => {
      if (random.chance(0.06)) [goal.x, goal.y] = [random.integer(0, 520), random.integer(0, 640)];
      at.x += (goal.x - at.x) / 6 + random.between(-1, 1);
      at.y += (goal.y - at.y) / 6 + random.between(-1, 1);
      return at;
    };
  },
  'wandering at random': () => {
    const random = createRandom(3);
    const at = { x: 0, y: 0 };
    return () => ({ x: (at.x += random.integer(-12, 12)), y: (at.y += random.integer(-3, 3)) });
  },
};

test.each(Object.entries(MICE))('ten minutes of a mouse %s take under 50 kB', (_, makeMouse) => {
  const run = createRun(still);
  const mouse = makeMouse();
  while (run.tick < 10 * MINUTE) {
    run.step({ held: [], pressed: run.tick % 50 ? [] : ['left'], pointer: mouse(run.tick) });
  }
  expect(JSON.stringify(run.record()).length).toBeLessThan(50_000);
});

const RECORD = stored(playedTo(MINUTE + 200));

test.each([
  [null, 'damaged', 'not a whole record'],
  [{ ...RECORD, format: 2 }, 'other-version', 'format 2'],
  [{ ...RECORD, seed: undefined }, 'damaged', 'not a whole record'],
  [{ ...RECORD, seed: 2 ** 32 }, 'damaged', '"seed" must be'],
  [{ ...RECORD, options: [] }, 'damaged', 'not a whole record'],
  [{ ...RECORD, options: { level: 6 } }, 'damaged', '"level" must be'],
  [{ ...RECORD, game: 'other' }, 'other-game', 'of "other", not of "tally"'],
  [{ ...RECORD, rulesVersion: 1 }, 'other-version', 'version 1 of "tally"'],
  [{ ...RECORD, ticks: 1.5 }, 'damaged', 'not a whole record'],
  [{ ...RECORD, ticks: RECORD.ticks + 1 }, 'damaged', 'cut off or altered'],
  [{ ...RECORD, ticks: MAX_RECORD_TICKS }, 'damaged', 'cut off or altered'],
  [{ ...RECORD, ticks: 1e15 }, 'too-long', `the limit is ${MAX_RECORD_TICKS}`],
  [{ ...RECORD, commands: [0] }, 'damaged', 'not a whole record'],
  [{ ...RECORD, commands: '~'.repeat(20_000_001) }, 'too-long', 'the limit is 20000000'],
])('bad record %# is refused before any tick is played', (record, code, words) => {
  const rules: Tally = { ...tally, step: () => expect.unreachable() };
  expect(() => playRecord(rules, record)).toThrow(
    expect.objectContaining({ name: 'RecordError', code, message: expect.stringContaining(words) }),
  );
});

test('the caller may set the limit', () => {
  expect(playRecord(tally, RECORD, { maxTicks: RECORD.ticks }).tick).toBe(RECORD.ticks);
  expect(() => playRecord(tally, RECORD, { maxTicks: RECORD.ticks - 1 })).toThrow('too long');
});

test('commands that are cut off or changed anywhere are refused', () => {
  const { commands } = RECORD;
  for (let place = 0; place < commands.length; place++) {
    const start = commands.slice(0, place);
    const other = commands[place] === 'a' ? 'b' : 'a';
    for (const damaged of [start, start + other + commands.slice(place + 1)]) {
      expect(() => playRecord(tally, { ...RECORD, commands: damaged })).toThrow(RecordError);
    }
  }
});

test('made-up commands with a right check either play or are refused', () => {
  const digits = fc.stringMatching(/^[\w-]{0,60}$/);
  fc.assert(
    fc.property(fc.nat(1e9), digits, (count, text) => {
      const body = `${count.toString(36)}.${text}`;
      const commands = `${body}.${hashText(`600.${body}`).toString(36)}`;
      try {
        expect(playRecord(still, { ...RECORD, ticks: 600, commands }).tick).toBe(600);
      } catch (error) {
        expect(error).toBeInstanceOf(RecordError);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([[[]], [[IDLE, IDLE, IDLE]], [[IDLE, { held: ['jump'], pressed: [] }]]])(
  'a tick of %j is refused and leaves no trace',
  (commands) => {
    const run = playedTo(5);
    expect(() => run.step(commands as never)).toThrow(RangeError);
    expect(run.record()).toEqual(playedTo(5).record());
  },
);
