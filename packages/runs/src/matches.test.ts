import {
  choiceOption,
  commandsOf,
  IDLE,
  playRecord,
  withModes,
  type ModeRules,
  type Rules,
} from '@lilypad-arcade/engine';
import { describe, expect, test } from 'vitest';
import { newBrowser } from './browser.fixture.js';
import { climb, DAY, newManager, RIVAL } from './climb.fixture.js';
import { createStepper, playThrough, type RunRequest } from './index.js';

const SCORE = { held: [], pressed: ['score'] };
const VERSUS = { mode: 'versus' };

/** The first to score three times wins. */
const match: ModeRules<{ mode: string; scores: number[] }> = {
  create: () => ({ ...VERSUS, scores: [0, 0] }),
  step(state, command, context) {
    commandsOf(command, context).forEach(
      ({ pressed }, seat) => (state.scores[seat] += pressed.length),
    );
  },
  status: ({ scores }) => ({
    score: scores[0] + scores[1],
    level: 1 + scores[1],
    lives: 2,
    players: scores.map((score) => ({ score, lives: 1 })),
    ...(scores.includes(3)
      ? { outcome: 'won', winner: scores.indexOf(3) }
      : { outcome: 'playing' }),
  }),
};
const solo = { ...climb, options: { ...climb.options, mode: choiceOption(['calm', 'versus']) } };
const rules = withModes(solo as Rules, { versus: match });

/** Rules whose match arrives, or fails to, when the test says. */
function lateRules() {
  const modes: Record<string, ModeRules> = {};
  let arrive: () => void;
  let fail: () => void;
  const arrival = new Promise<void>((resolve, reject) => {
    arrive = () => resolve(void (modes.versus = match));
    fail = () => reject(new Error('Offline'));
  });
  const load = ({ mode }) => (mode === 'versus' && !modes.versus ? arrival : undefined);
  const then = (settle: () => void) => () => (settle(), new Promise(setImmediate));
  return {
    late: { ...withModes(solo as Rules, modes), load } as Rules,
    arrive: then(() => arrive()),
    fail: then(() => fail()),
  };
}

test.each<RunRequest>([
  { kind: 'normal' },
  { kind: 'daily', day: DAY },
  { kind: 'practice', level: 2 },
  { kind: 'challenge', rival: { ...RIVAL, ...VERSUS } },
])('a match is unranked and has a seed of its own, even with a $kind run chosen', (request) => {
  const { runs } = newManager({ ...VERSUS, seed: 5 }, rules);
  runs.select(request);
  runs.start();
  expect([runs.terms.kind, runs.terms.rival, runs.run?.seed]).toEqual(['unranked', undefined, 5]);
});

test('a match is saved and continued whole, and leaves no score and no level reached', async () => {
  const browser = await newBrowser();
  const first = await browser.open({ rules, config: VERSUS });
  first.runs.start();
  first.runs.step([SCORE, SCORE]);
  first.runs.step([IDLE, SCORE]);
  first.runs.pause();
  await browser.idle();
  first.close();

  const { late, arrive } = lateRules();
  const { runs, kept } = await browser.open({ rules: late });
  await arrive();
  expect([runs.phase, runs.mode]).toEqual(['paused', 'versus']);
  runs.resume();
  runs.step([IDLE, SCORE]);
  await browser.idle();
  const { players, winner } = playRecord(rules, runs.run!.record()!).status;
  expect([runs.phase, players?.map(({ score }) => score), winner]).toEqual(['over', [1, 3], 1]);
  expect([await browser.scores('versus'), await browser.saves(), kept.reached]).toEqual([
    [],
    [],
    1,
  ]);
});

test("stepping back and forth plays both players' commands again", () => {
  const { runs } = newManager({ ...VERSUS, debug: true }, rules);
  const stepper = createStepper(runs);
  runs.start();
  runs.step([IDLE, SCORE]);
  stepper.back();
  stepper.forward([IDLE, IDLE]);
  expect(runs.run?.status.players?.[1].score).toBe(1);
});

describe('a mode whose code is late', () => {
  test('is chosen at once, and a start waits for it', async () => {
    const { late, arrive } = lateRules();
    const { runs } = newManager(VERSUS, late);
    runs.start();
    runs.configure({ ...VERSUS, seed: 2 });
    expect([runs.mode, runs.run, runs.phase]).toEqual(['versus', undefined, 'ready']);
    await arrive();
    expect([runs.phase, runs.run?.status.players?.length]).toEqual(['playing', 2]);
  });

  test('does not start after a pause or an exit, nor disturb a run that was begun instead', async () => {
    const { late, arrive } = lateRules();
    const [paused, left, changed] = [1, 2, 3].map(() => newManager(VERSUS, late).runs);
    left.start();
    left.prepare();
    paused.start();
    paused.pause();
    changed.configure({ mode: 'calm' });
    changed.start();
    const { run } = changed;
    await arrive();
    expect([paused.phase, left.phase, paused.run?.tick]).toEqual(['ready', 'ready', 0]);
    expect(changed.run).toBe(run);
  });

  test('holds up no other save', async () => {
    const browser = await newBrowser();
    for (const config of [VERSUS, { mode: 'calm' }]) {
      const tab = await browser.open({ rules, config });
      tab.runs.start();
      tab.runs.step(SCORE);
      await browser.idle();
      tab.close();
    }
    const { runs } = await browser.open({ rules: lateRules().late });
    expect([runs.phase, runs.mode]).toEqual(['paused', 'calm']);
  });

  test('is an error if it never comes', async () => {
    const { late, fail } = lateRules();
    const { runs } = newManager(VERSUS, late);
    await fail();
    expect(runs.error?.code).toBe('not-loaded');
  });

  test('is awaited before its record is played', async () => {
    const { runs } = newManager(VERSUS, rules);
    runs.start();
    runs.step([IDLE, SCORE]);
    const { late, arrive } = lateRules();
    const setup = { now: () => 0, signal: new AbortController().signal };
    const played = playThrough(late, runs.run!.record()!, setup);
    await arrive();
    expect((await played).playback.run.status).toEqual(runs.run?.status);
  });
});
