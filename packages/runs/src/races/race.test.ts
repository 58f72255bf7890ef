import { createRun, IDLE } from '@lilypad-arcade/engine';
import { expect, test, vi } from 'vitest';
import { climb, DAY, play } from '../climb.fixture.js';
import {
  GatedRunManager,
  opensAt,
  Persistence,
  planRun,
  playThrough,
  Race,
  StorageClient,
  UnrankedError,
  type RaceSetup,
  type SharedRun,
} from '../index.js';

/** Each step is an action to press for one tick, or a number of idle ticks. */
function recorded(steps: (string | number)[], seed = 77, options: object = {}): SharedRun {
  const run = createRun(climb, { seed, options });
  for (const step of steps) {
    if (typeof step === 'string') run.step({ held: [], pressed: [step] });
    else for (let left = step; left > 0; left--) run.step(IDLE);
  }
  return { name: 'Bo', record: run.record()! };
}

const BO = recorded(['score', 200, 'climb', 'score', 'score', 'die'], 77, { mode: 'wild' });
const DAILY = recorded(['score', 'die'], planRun(climb, {}, { kind: 'daily', day: DAY }).seed);

function setUp(load: RaceSetup['load']) {
  const clock = { ms: Date.parse(DAY) };
  const runs = new GatedRunManager({ rules: climb, now: () => clock.ms, randomSeed: () => 1 });
  runs.configure({});
  const client = new StorageClient(async () => ({
    scores: { add: async () => '', top: async () => [] },
  }));
  const persistence = new Persistence({ runs, client, playerName: async () => 'Pip' });
  return { runs, clock, persistence, race: new Race({ runs, load }) };
}

async function savedRace(ticks: number) {
  const { runs, race, persistence } = setUp(async () => BO);
  await race.open('bo');
  runs.start();
  play(runs, ticks);
  runs.pause();
  return persistence.saves[0]!;
}

test('a record that has been played through is raced without playing it all again', async () => {
  const long = recorded(['score', 21_000, 'score', 'die']);
  const setup = { now: () => 0, signal: new AbortController().signal };
  const { snapshots } = await playThrough(climb, long.record, setup);
  const step = vi.spyOn(climb, 'step');
  const { runs, race } = setUp(async () => ({ ...long, snapshots }));
  await race.open('long');
  expect(step).toHaveBeenCalledTimes(1003);
  step.mockRestore();
  runs.start();
  play(runs, 1);
  expect([runs.terms.rival?.score, race.standing?.gap]).toEqual([20, -10]);
});

test('a race has the seed, mode and played score of its record, and keeps in step', async () => {
  const { runs, race } = setUp(async () => BO);
  await race.open('bo');
  runs.start();
  expect([runs.run?.seed, runs.mode]).toEqual([77, 'wild']);
  expect(runs.terms).toMatchObject({ kind: 'normal', rival: { name: 'Bo', score: 30 } });

  play(runs, 1);
  expect(race.standing).toEqual({ gap: -10, otherLevel: undefined, finished: false });
  play(runs, 'score', 'score', 199);
  expect(race.standing).toEqual({ gap: 10, otherLevel: 2, finished: false });
  play(runs, 50);
  expect(race.standing).toMatchObject({ gap: -10, finished: true });
  const alone = recorded([1, 'score', 'score', 249], 77, { mode: 'wild' });
  expect(runs.run?.record()).toEqual(alone.record);

  runs.start();
  expect(race.standing).toEqual({ gap: 0, otherLevel: undefined, finished: false });
  runs.select({ kind: 'normal' });
  runs.start();
  expect(race.standing).toBeUndefined();
});

test('a ghost ends where its run did, however long the record goes on', async () => {
  const { race } = setUp(async () => recorded(['die', 500]));
  await race.open('bo');
  expect(race.ghost?.lastTick).toBe(1);
});

test('a start waits for the ghost, unless the player has looked away', async () => {
  const { runs, race } = setUp(async () => BO);
  const opening = race.open('bo');
  runs.start();
  expect(runs.phase).toBe('ready');
  await opening;
  expect([runs.phase, runs.run?.seed]).toEqual(['playing', 77]);

  runs.prepare();
  const again = race.open('bo');
  runs.start();
  runs.pause();
  await again;
  expect(runs.phase).toBe('ready');
});

test('a long record leaves room for other tasks, and a later choice replaces it', async () => {
  const long = recorded([200_000], 5);
  const { runs, race } = setUp(async (source) => (source === 'long' ? long : BO));
  const opening = race.open('long');
  await new Promise(setImmediate);
  expect(runs.waiting).toBe(true);
  await Promise.all([race.open('bo'), opening]);
  expect([runs.waiting, runs.run?.seed, race.ghost?.rival.source]).toEqual([false, 77, 'bo']);
});

test.each([
  ['damaged', { commands: BO.record.commands.slice(0, -1) }],
  ['other-version', { rulesVersion: 2 }],
  ['other-game', { game: 'dig' }],
  ['too-long', { ticks: 1e9 }],
])('a record that is %s leaves normal play, which does not begin unasked', async (code, change) => {
  const { runs, race } = setUp(async () => ({ ...BO, record: { ...BO.record, ...change } }));
  const opening = race.open('bo');
  runs.start();
  await opening;
  expect([runs.phase, race.error]).toMatchObject(['ready', { code }]);
  runs.start();
  expect([runs.phase, runs.run?.seed, race.error]).toEqual(['playing', 1, undefined]);
});

test('a record with a start of its own is not raced', async () => {
  const { runs, race } = setUp(async () => recorded(['die'], 77, { startScore: 900 }));
  await race.open('bo');
  expect(race.error).toBeInstanceOf(UnrankedError);
  expect(runs.terms.rival).toBeUndefined();
});

test("today's daily is raced as the daily, with a save of its own, until midnight", async () => {
  const { runs, race, clock, persistence } = setUp(async () => DAILY);
  runs.select({ kind: 'daily', day: DAY });
  runs.start();
  play(runs, 'score');
  runs.prepare();

  await race.open('bo');
  runs.start();
  play(runs, 'score');
  expect(runs.terms).toMatchObject({ kind: 'daily', day: DAY, rival: { score: 10 } });
  runs.prepare();
  expect(persistence.saves.map((save) => opensAt(climb, {}, save))).toEqual([true, true]);
  expect(persistence.resumable?.rival?.name).toBe('Bo');

  clock.ms += 86_400_000;
  runs.start();
  expect([runs.terms.kind, runs.terms.day, race.ghost?.rival.source]).toEqual([
    'normal',
    undefined,
    'bo',
  ]);
});

test('a saved race resumes only once its own ghost is back, at the saved tick', async () => {
  const { runs, race, persistence } = setUp(async (source) => (source === 'bo' ? BO : DAILY));
  persistence.resumeSave(await savedRace(203));
  runs.resume();
  expect(runs.phase).toBe('paused');
  await vi.waitFor(() => expect(runs.phase).toBe('playing'));
  expect([race.ghost?.rival.source, race.standing?.gap]).toEqual(['bo', -20]);
});

test('a saved race whose ghost is gone goes on as a plain challenge', async () => {
  const { runs, race, persistence } = setUp(() => Promise.reject(new Error('It was removed.')));
  persistence.resumeSave(await savedRace(3));
  await vi.waitFor(() => expect(race.error).toMatchObject({ message: 'It was removed.' }));
  runs.resume();
  expect(runs.phase).toBe('playing');
  expect([race.ghost, runs.terms.rival?.score]).toEqual([undefined, 30]);
});
