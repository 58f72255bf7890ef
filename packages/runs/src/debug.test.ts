import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { newBrowser } from './browser.fixture.js';
import { climb, DAY, play, RIVAL } from './climb.fixture.js';
import {
  canChallenge,
  challengeOutcome,
  createStepper,
  isInMainTable,
  isRanked,
  planRun,
  type RunManager,
  type RunRequest,
} from './index.js';

const DEBUG = { debug: true };
const REQUESTS: RunRequest[] = [
  { kind: 'normal' },
  { kind: 'daily', day: DAY },
  { kind: 'challenge', rival: RIVAL },
  { kind: 'practice', level: 1 },
];

let browser: Awaited<ReturnType<typeof newBrowser>>;
beforeEach(async () => void (browser = await newBrowser()));

const setDebug = (runs: RunManager, debug: boolean) => runs.configure({ ...runs.config, debug });

/** All that storage holds of the game. */
async function stored() {
  await browser.settle();
  const { saves, progress } = browser.storage;
  return {
    saves: await saves.list('climb'),
    scores: [...(await browser.scores()), ...(await browser.scores(`calm:daily:${DAY}`))],
    reached: await progress.get('climb'),
  };
}

/** Pauses, restarts and finishes runs that score and climb. */
function playThrough(runs: RunManager) {
  runs.start();
  play(runs, 'score', 'climb', 130);
  runs.pause();
  runs.start();
  play(runs, 'score', 'score', 'climb', 'die');
}

async function leftPaused(request?: RunRequest) {
  const tab = await browser.open({ request });
  tab.runs.start();
  play(tab.runs, 'score', 5);
  tab.runs.pause();
  await browser.settle();
  return tab;
}

test.each(REQUESTS)('a $kind run starts as usual with debug, but counts for nothing', (request) => {
  const { terms, ...start } = planRun(climb, DEBUG, request);
  expect(planRun(climb, {}, request)).toMatchObject(start);
  expect([isRanked(terms), isInMainTable(terms), canChallenge(terms)]).not.toContain(true);
  expect(challengeOutcome(terms, 999)).toBeUndefined();
});

test.each(REQUESTS)('a saved $kind run is neither opened nor touched', async (request) => {
  const first = await leftPaused(request);
  const before = await stored();
  const { runs, kept } = await browser.open({ config: DEBUG, request });
  expect([runs.phase, kept.resumable]).toEqual(['ready', undefined]);
  expect(kept.resumeSave(before.saves[0])).toBe(false);
  runs.restore(before.saves[0], first.runs.run!);
  expect(runs.phase).toBe('ready');
  playThrough(runs);
  expect(await stored()).toEqual(before);
  expect(kept.reached).toBe(1);

  const reloaded = await browser.open({ request });
  expect(reloaded.runs.run?.snapshot()).toEqual(first.runs.run?.snapshot());
});

test.each(REQUESTS)('debug sets a $kind run in play aside, to be continued', async (request) => {
  const { runs, kept } = await browser.open({ request });
  runs.start();
  play(runs, 'score', 7);
  const [moment, terms] = [runs.run!.snapshot(), runs.terms];
  setDebug(runs, true);
  expect([runs.phase, runs.run!.tick]).toEqual(['ready', 0]);
  playThrough(runs);
  setDebug(runs, false);
  runs.prepare();
  kept.resumeSave(kept.resumable!);
  expect([runs.run!.snapshot(), runs.terms]).toEqual([moment, terms]);
  expect((await stored()).scores).toEqual([]);
});

test('a debug run stays one when debug is turned off, and the next is ranked', async () => {
  const { runs } = await browser.open({ config: DEBUG });
  const before = await stored();
  runs.start();
  setDebug(runs, false);
  play(runs, 'score', 'score', 'climb', 130, 'die');
  expect(await stored()).toEqual(before);
  runs.start();
  play(runs, 'score', 'die');
  expect((await stored()).scores).toEqual(['Ann 10']);
});

test('storage that arrives after debug has gone keeps none of its runs, and opens no save', async () => {
  await leftPaused();
  const before = await stored();
  const { runs, connect } = browser.begin({ config: DEBUG });
  playThrough(runs);
  runs.start();
  runs.pause();
  setDebug(runs, false);
  connect();
  expect(await stored()).toEqual(before);
  expect([runs.phase, runs.terms.kind]).toEqual(['paused', 'debug']);
});

test('a finished ranked run keeps its score while a copy is stepped back and played on', async () => {
  const { runs } = await browser.open();
  runs.start();
  play(runs, 'score', 'die');
  const before = await stored();
  setDebug(runs, true);
  createStepper(runs).back();
  play(runs, 'score', 'climb', 130, 'die');
  expect([runs.run!.status.score, before.scores]).toEqual([20, ['Ann 10']]);
  expect(await stored()).toEqual(before);
});

test('a run that has thrown stays in hand for its record, and its save outlasts debug', async () => {
  const { runs } = await leftPaused();
  runs.resume();
  play(runs, 'throw');
  const before = await stored();
  setDebug(runs, true);
  expect(runs.run!.record()!.ticks).toBe(7);
  playThrough(runs);
  expect(await stored()).toEqual(before);
});

test('a paused debug run stays while another tab saves', async () => {
  const { runs } = await leftPaused();
  setDebug(runs, true);
  runs.start();
  play(runs, 9);
  runs.pause();
  await leftPaused();
  expect([runs.phase, runs.run!.tick]).toEqual(['paused', 9]);
});

test('in any order of events, no tick played with debug reaches storage', async () => {
  type Tab = Awaited<ReturnType<typeof browser.open>>;
  const actions: Record<string, (tab: Tab) => unknown> = {
    on: ({ runs }) => setDebug(runs, true),
    off: ({ runs }) => setDebug(runs, false),
    start: ({ runs }) => runs.start(),
    pause: ({ runs }) => runs.pause(),
    startScreen: ({ runs }) => runs.prepare(),
    continue: ({ kept }) => kept.saves[0] && kept.resumeSave(kept.saves[0]),
    // Only ticks with debug score or climb, so that any trace of them shows.
    play: ({ runs }) => (
      runs.resume(),
      runs.config.debug ? play(runs, 'score', 'climb') : play(runs, 121)
    ),
    die: ({ runs }) => play(runs, 'die'),
    back: ({ runs }) => createStepper(runs).back(),
    ...Object.fromEntries(REQUESTS.map((each) => [each.kind, ({ runs }) => runs.select(each)])),
  };
  const names = fc.constantFrom(...Object.keys(actions), 'reload', 'start', 'play', 'play', 'on');
  const scripts = fc.array(fc.tuple(fc.nat(1), names, fc.boolean()), {
    minLength: 30,
    maxLength: 40,
  });
  await fc.assert(
    fc.asyncProperty(scripts, async (script) => {
      browser = await newBrowser();
      const tabs = [await browser.open(), await browser.open()];
      for (const [place, name, settles] of script) {
        if (name === 'reload') {
          tabs[place].runs.pause();
          await browser.idle();
          tabs[place].close();
          tabs[place] = browser
            .begin({ config: { debug: tabs[place].runs.config.debug } })
            .connect();
        } else actions[name](tabs[place]);
        if (settles) await browser.settle();
      }
      for (const { runs } of tabs) runs.pause();
      const { saves, scores, reached } = await stored();
      expect(saves.filter(({ score }) => score > 0)).toEqual([]);
      expect(scores.filter((entry) => entry !== 'Ann 0')).toEqual([]);
      expect(reached).toBe(1);
    }),
    { seed: 1, numRuns: 60 },
  );
});
