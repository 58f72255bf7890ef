import { playRecord, type RunRecord } from '@lilypad-arcade/engine';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { newBrowser } from './browser.fixture.js';
import { climb, clock, DAY, play, RIVAL } from './climb.fixture.js';
import { asUnsaved, type RunRequest } from './index.js';

let browser: Awaited<ReturnType<typeof newBrowser>>;
beforeEach(async () => void (browser = await newBrowser()));

/** Opens a tab, starts a run, plays it and pauses. */
async function paused(setup: Parameters<typeof browser.open>[0], ...steps: (string | number)[]) {
  const tab = await browser.open(setup);
  tab.runs.start();
  play(tab.runs, ...steps);
  tab.runs.pause();
  await browser.settle();
  return tab;
}

describe('continuing', () => {
  test('a run comes back at its very tick, in its mode, with its whole record', async () => {
    const first = await paused({ config: { mode: 'wild' } }, 'score', 4000, 'climb');
    const { runs } = await browser.open();
    expect([runs.phase, runs.run?.snapshot()]).toEqual(['paused', first.runs.run?.snapshot()]);
    runs.resume();
    play(runs, 'score', 'die');
    expect(playRecord(climb, runs.run!.record()!).snapshot()).toEqual(runs.run?.snapshot());
    await browser.settle();
    expect([await browser.scores('wild'), await browser.saves()]).toEqual([['Ann 20'], []]);
  });

  test('a tab that is killed loses under two seconds', async () => {
    const first = await browser.open();
    first.runs.start();
    play(first.runs, 470);
    await browser.idle();
    expect((await browser.open()).runs.run?.tick).toBe(361);
  });

  test.each([
    [{}, { seed: 2 }, false],
    [{ seed: 2 }, {}, true],
    [{}, { mode: 'wild' }, false],
    [{}, { level: 4 }, false],
    [{ level: 4 }, {}, false],
    [{ level: 4 }, { options: { level: 4 } }, true],
    [{ options: { walls: [7] } }, { options: { walls: [7] } }, true],
    [{ options: { walls: [7] } }, { options: { walls: [8] } }, false],
  ])('a run begun with %j opens for %j: %s', async (begun, config, opens) => {
    (await paused({ config: begun }, 'score')).close();
    const { runs } = await browser.open({ config });
    expect(runs.phase).toBe(opens ? 'paused' : 'ready');
    runs.start();
    await browser.settle();
    expect(await browser.saves()).toHaveLength(opens ? 0 : 1);
  });

  test('a challenge keeps its rival, also for a restart', async () => {
    await paused({ request: { kind: 'challenge', rival: RIVAL } }, 'score');
    const { runs } = await browser.open();
    expect([runs.phase, runs.terms.rival?.name]).toEqual(['paused', 'Bo']);
    runs.start();
    expect([runs.run?.seed, runs.terms.rival?.name]).toEqual([77, 'Bo']);
  });

  test('a second game on the page leaves a save that is open alone', async () => {
    const first = await paused({}, 'score');
    const { runs, kept } = await browser.open({ isOpenElsewhere: (id) => id === first.runs.id });
    expect([runs.phase, kept.resumable]).toEqual(['ready', undefined]);
    runs.start();
    await browser.settle();
    expect([first.runs.phase, await browser.saves()]).toEqual(['paused', ['normal 10']]);
  });

  test('a game that comes back to the page lets go of a run that another has opened', async () => {
    let open = false;
    const { runs, kept } = await paused({ isOpenElsewhere: () => open }, 'score');
    open = true;
    kept.load();
    await browser.settle();
    expect([runs.phase, await browser.saves()]).toEqual(['ready', ['normal 10']]);
  });

  test('after an exception, the last save is there to continue', async () => {
    const { runs, kept } = await browser.open();
    runs.start();
    play(runs, 'score', 'score', 'throw');
    runs.prepare();
    kept.resumeSave(kept.resumable!);
    expect([runs.phase, runs.run?.tick, runs.error]).toEqual(['paused', 1, undefined]);
  });

  const shorter = {
    ...climb.options,
    level: { ...climb.options.level, accepts: (level) => level === 1 },
  };
  test.each([
    ['a lost snapshot', { snapshot: undefined }, climb, { tick: 9, whole: true }],
    ['a damaged record', { record: { commands: '?' } }, climb, { tick: 9, whole: false }],
    ['no record', { record: undefined }, climb, { tick: 9, whole: false }],
    ['neither', { snapshot: { state: {} }, record: 5 }, climb, { tick: 0 }],
    ['changed rules', {}, { ...climb, version: 2 }, { tick: 0 }],
    ['a level that is gone', {}, { ...climb, version: 2, options: shorter }, { tick: 0, level: 1 }],
  ])(
    'with %s, a save opens as nearly as it can, still ranked',
    async (_, damage, rules, expected) => {
      (await paused({ config: { mode: 'wild' } }, 'score', 'climb', 7)).close();
      const [save] = await browser.storage.saves.list('climb');
      await browser.storage.saves.put({ ...save, ...damage });
      const { run, table, terms } = (await browser.open({ rules })).runs;
      expect({
        ...run?.status,
        tick: run?.tick,
        whole: !!run?.record(),
        table,
        ...terms,
      }).toMatchObject({
        score: 10,
        level: 2,
        lives: 1,
        table: 'wild',
        kind: 'normal',
        ...expected,
      });
    },
  );

  test('a save of newer rules is left alone', async () => {
    (await paused({ rules: { ...climb, version: 2 } }, 'score')).close();
    const { runs } = await browser.open();
    runs.start();
    await browser.settle();
    expect([await browser.saves(), await browser.scores()]).toEqual([['normal 10'], []]);
  });
});

describe('giving up', () => {
  test('each kind of run keeps its own save', async () => {
    const requests: RunRequest[] = [
      { kind: 'normal' },
      { kind: 'practice', level: 1 },
      { kind: 'daily', day: DAY },
      { kind: 'challenge', rival: RIVAL },
    ];
    const { runs, kept } = await browser.open();
    for (const [index, request] of requests.entries()) {
      runs.select(request);
      runs.start();
      play(runs, ...Array(index + 1).fill('score'));
      runs.prepare();
    }
    runs.configure({ options: { walls: [] } });
    runs.start();
    runs.prepare();
    runs.configure({});
    await browser.settle();
    expect(await browser.saves()).toHaveLength(5);
    expect(requests.map((request) => (runs.select(request), kept.resumable?.score))).toEqual([
      10, 20, 30, 40,
    ]);
  });

  test.each(['Restart', 'the start screen'])(
    'by %s enters a ranked run with points',
    async (way) => {
      const { runs } = await paused({}, 'score', 5, 'score');
      if (way !== 'Restart') runs.prepare();
      runs.start();
      play(runs, 50);
      runs.start();
      await browser.settle();
      expect([await browser.scores(), await browser.saves()]).toEqual([['Ann 20'], []]);
    },
  );

  test('practice enters nothing, and a daily run enters the table of its day', async () => {
    const { runs } = await paused({ request: { kind: 'practice', level: 1 } }, 'score');
    runs.select({ kind: 'daily', day: DAY });
    runs.start();
    play(runs, 'score', 'score');
    runs.start();
    await browser.settle();
    expect([await browser.scores(), await browser.scores(`calm:daily:${DAY}`)]).toEqual([
      [],
      ['Ann 20'],
    ]);
  });

  test('past 20 saves of a kind, the oldest is given up', async () => {
    for (let seed = 0; seed <= 20; seed++) (await paused({ config: { seed } }, 'score')).close();
    await browser.open();
    await browser.settle();
    const seeds = (await browser.storage.saves.list('climb')).map(({ seed }) => seed);
    expect([seeds.length, seeds.at(-1), await browser.scores()]).toEqual([20, 1, ['Ann 10']]);
  });

  test('but never one with a minute of play', async () => {
    (await paused({ config: { seed: 0, level: 2 } }, 'score', 3600)).close();
    for (let seed = 1; seed <= 21; seed++)
      (await paused({ config: { seed, level: 2 } }, 'score')).close();
    await browser.open();
    await browser.settle();
    const seeds = (await browser.storage.saves.list('climb')).map(({ seed }) => seed);
    expect([seeds.length, ...seeds.slice(-2)]).toEqual([21, 2, 0]);
  });
});

describe('two tabs on one run', () => {
  async function partWays() {
    const first = await paused({ name: 'Ann' }, 5);
    const second = await browser.open({ name: 'Bo' });
    first.runs.resume();
    play(first.runs, ...Array(39).fill('score'));
    first.runs.pause();
    await browser.idle();
    return { first, second };
  }

  test('the one that falls behind catches up, and follows to the end', async () => {
    const { first, second } = await partWays();
    await browser.settle();
    expect(second.runs.run?.snapshot()).toEqual(first.runs.run?.snapshot());
    first.runs.resume();
    play(first.runs, 'die');
    await browser.settle();
    expect([second.runs.phase, second.kept.resumable]).toEqual(['ready', undefined]);
  });

  test('one that has not heard cannot set the save back, and catches up as it pauses', async () => {
    const { first, second } = await partWays();
    first.close();
    second.runs.resume();
    play(second.runs, 500);
    second.runs.pause();
    await browser.idle();
    expect([await browser.saves(), second.runs.run?.status.score]).toEqual([['normal 390'], 390]);
    second.runs.resume();
    play(second.runs, 'die');
    await browser.settle();
    expect([await browser.scores(), await browser.saves()]).toEqual([['Bo 390'], []]);
  });

  test('its death leaves the further run, whose score then takes its place', async () => {
    const { first, second } = await partWays();
    first.close();
    second.runs.resume();
    play(second.runs, 'score', 200, 'die');
    await browser.settle();
    const { runs } = await browser.open({ name: 'Ann' });
    expect([runs.run?.status.score, await browser.scores()]).toEqual([390, ['Bo 10']]);
    runs.resume();
    play(runs, 'die');
    await browser.settle();
    second.kept.rename(second.runs.id, 'Bob');
    await browser.settle();
    expect([await browser.scores(), await browser.saves()]).toEqual([['Ann 390'], []]);
  });

  test('one that overtakes the other and ends leaves no save behind', async () => {
    const { first, second } = await partWays();
    first.close();
    second.runs.resume();
    play(second.runs, ...Array(50).fill('score'), 'die');
    await browser.settle();
    expect([await browser.scores(), await browser.saves()]).toEqual([['Bo 500'], []]);
  });

  test('one that missed an erase forgets its scores and levels on reading again', async () => {
    const { kept, link } = await paused({}, 'score', 'climb', 'die');
    await browser.erase();
    link.news.length = 0;
    kept.load();
    await browser.settle();
    expect([kept.top, kept.reached]).toEqual([[], 1]);
  });

  test('Play in another tab does not give up a run that was begun since it opened', async () => {
    const waiting = await browser.open();
    const first = await paused({}, 'score');
    expect([waiting.kept.resumable?.id, waiting.kept.atStake]).toEqual([first.runs.id, undefined]);
    waiting.runs.start();
    await browser.settle();
    expect([first.runs.phase, await browser.scores()]).toEqual(['paused', []]);
  });

  test('an erase ends every open run, and nothing is written back', async () => {
    const first = await paused({}, 'score', 'climb');
    const second = await browser.open({ config: { seed: 3 } });
    second.runs.start();
    play(second.runs, 'score', 'climb', 'die');
    second.runs.start();
    await browser.settle();
    await browser.erase();
    play(second.runs, 200);
    await browser.settle();
    for (const { runs, kept } of [first, second]) {
      expect([runs.phase, kept.reached, kept.top, kept.saves]).toEqual(['ready', 1, [], []]);
    }
    const progress = await browser.storage.progress.get('climb');
    expect([await browser.scores(), await browser.saves(), progress]).toEqual([[], [], 1]);
  });
});

describe('storage that is late or fails', () => {
  test('all that happened before it arrived is stored, and a tie is no new best', async () => {
    await browser.storage.scores.add({
      game: 'climb',
      mode: 'calm',
      name: 'Cy',
      score: 20,
      level: 1,
    });
    const { runs, connect } = browser.begin();
    for (const steps of [['score', 'climb', 'die'], ['score'], ['score', 'score', 'die']]) {
      runs.start();
      play(runs, ...steps);
    }
    const { kept } = connect();
    expect(kept.isNewBest).toBe(false);
    await browser.settle();
    expect((await browser.scores()).sort()).toEqual(['Ann 10', 'Ann 10', 'Ann 20', 'Cy 20']);
    expect([kept.isNewBest, kept.reached, await browser.saves()]).toEqual([false, 2, []]);
    runs.start();
    play(runs, 'score', 'score', 'score', 'die');
    expect(kept.isNewBest).toBe(true);
  });

  test('a later page stores what one without storage ended, gave up and left unfinished', async () => {
    const early = browser.begin();
    for (const steps of [['score', 'climb', 'die'], ['score', 'score'], [1], ['score', 200]]) {
      early.runs.start();
      play(early.runs, ...steps);
    }
    early.runs.pause();
    const left = JSON.parse(JSON.stringify([...early.missed.values()]));

    clock.ms += 60_000;
    const { runs, kept } = browser.begin().connect();
    await Promise.all(left.map((run) => kept.takeUp(run)));
    await browser.settle();
    expect([await browser.scores(), await browser.saves()]).toEqual([
      ['Ann 20', 'Ann 10'],
      ['normal 10'],
    ]);
    expect(kept.top.map(({ date }) => date)).toEqual([left[1].date, left[0].date]);
    const foretold = left.map(asUnsaved);
    expect(foretold.map(({ saves }) => saves.length)).toEqual([0, 0, 0, 1]);
    expect(
      foretold
        .flatMap(({ scores }) => scores.map(({ record: _record, name: _name, ...row }) => row))
        .reverse(),
    ).toEqual(kept.top.map(({ name: _name, ...row }) => row));
    expect([kept.reached, runs.phase]).toEqual([2, 'paused']);
    expect(runs.run!.record()).toEqual(early.runs.run!.record());

    // The first page's storage arrives after all.
    early.connect();
    await browser.settle();
    expect([(await browser.scores()).length, await browser.saves()]).toEqual([2, ['normal 10']]);
    expect(early.runs.phase).toBe('paused');
  });

  test('a write that met a full disk is tried again, and its warning then goes', async () => {
    const { runs, kept, client, link } = await paused({}, 'score');
    link.fault = (call) => call === 'add' && 'full';
    runs.resume();
    play(runs, 'score', 'die');
    await browser.settle();
    expect(client.error).toMatchObject({ reason: 'full' });
    expect([kept.top[0].score, await browser.saves()]).toEqual([20, ['normal 10']]);

    link.fault = () => false;
    vi.advanceTimersByTime(1000);
    await browser.settle();
    expect([client.error, await browser.scores(), await browser.saves()]).toEqual([
      undefined,
      ['Ann 20'],
      [],
    ]);
  });

  test('the next game in the page carries on with what a full disk has refused', async () => {
    const first = await paused({ config: { seed: 1 } }, 5);
    first.link.fault = (call) => ['add', 'put'].includes(call) && 'full';
    first.runs.resume();
    play(first.runs, 'score', 'die');
    first.runs.start();
    play(first.runs, 'score', 'score');
    first.runs.pause();
    await browser.settle();
    expect(first.kept.unsaved).toMatchObject({ scores: [{ score: 10 }], saves: [{ score: 20 }] });

    const { runs, kept } = await browser.open({ predecessor: first.kept });
    expect([runs.run?.status.score, kept.saves.length]).toEqual([20, 1]);
    runs.start();
    first.link.fault = () => false;
    vi.advanceTimersByTime(30_000);
    await browser.settle();
    expect([await browser.scores(), await browser.saves()]).toEqual([['Ann 20', 'Ann 10'], []]);
  });

  test('a table that cannot be read does not have its score written again', async () => {
    const { runs, kept, link } = await paused({}, 'score');
    const fault = (link.fault = vi.fn((call) => call === 'top' && ('damaged' as const)));
    runs.resume();
    play(runs, 'die');
    await browser.settle();
    vi.advanceTimersByTime(1000);
    await browser.settle();
    expect(fault.mock.calls.filter(([call]) => call === 'add')).toHaveLength(1);
    expect([kept.top[0].score, await browser.saves()]).toEqual([10, []]);
  });

  test('a score that is refused is not tried again, and its warning goes with the next run', async () => {
    const { runs, client, link } = await paused({}, 'score');
    link.fault = (call) => call === 'add' && 'invalid';
    runs.resume();
    play(runs, 'die');
    await browser.settle();
    expect([client.error, vi.getTimerCount()]).toMatchObject([{ reason: 'invalid' }, 0]);
    runs.start();
    expect(client.error).toBeUndefined();
  });

  test('a storage that has closed is opened again at once', async () => {
    const { runs, client, link } = await paused({}, 'score');
    link.fault = vi.fn().mockReturnValueOnce('closed');
    runs.resume();
    play(runs, 'die');
    await browser.settle();
    expect([client.error, await browser.scores()]).toEqual([undefined, ['Ann 10']]);
  });
});

test('a level counts as reached only if it was played up to', async () => {
  const reachedFrom = async (level: number) => (await paused({ config: { level } }, 'climb')).kept;
  expect((await reachedFrom(5)).reached).toBe(1);
  expect((await reachedFrom(1)).reached).toBe(2);
  expect((await reachedFrom(2)).reached).toBe(3);
});

test('the levels of a mode that always starts at its first unlock none', async () => {
  const create = (options, random) =>
    climb.create({ ...options, ...(options.mode === 'wild' && { level: 1 }) }, random);
  const reachedIn = async (mode: string) =>
    (await paused({ rules: { ...climb, create }, config: { mode } }, 'climb', 'climb', 'die')).kept;
  expect((await reachedIn('wild')).reached).toBe(1);
  expect((await reachedIn('calm')).reached).toBe(3);
});

test('a save writes no more in the 50th minute than in the first, and keeps the record', async () => {
  const { runs } = await browser.open();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  const bytesPerMinute: number[] = [];
  runs.start();
  for (let save = 0; save < 50 * 30; save++) {
    for (let left = 120; left > 0; left--) {
      const tick = runs.run!.tick;
      runs.step({ held: [], pressed: [], pointer: { x: (tick * tick) % 31, y: 0 } });
    }
    await browser.idle();
    if (save % 30 < 29) continue;
    bytesPerMinute.push(JSON.stringify(put.mock.calls).length);
    put.mockClear();
  }
  expect(bytesPerMinute[49]).toBeLessThan(1.25 * bytesPerMinute[0]);
  runs.pause();
  await browser.settle();
  const [{ record }] = await browser.storage.saves.list('climb');
  expect((record as RunRecord).commands.length).toBeGreaterThan(100_000);
  expect(record).toEqual(runs.run?.record());
});
