import { playRecord } from '@lilypad-arcade/engine';
import { beforeEach, expect, test, vi } from 'vitest';
import { newBrowser } from './browser.fixture.js';
import { climb, DAY, newManager, play } from './climb.fixture.js';
import { Persistence, StorageClient } from './index.js';

let browser: Awaited<ReturnType<typeof newBrowser>>;
beforeEach(async () => void (browser = await newBrowser()));

const replayedScore = async (id: string) =>
  playRecord(climb, (await browser.storage.records.get(id))!).status.score;

test('an ended run keeps its record through a fault and a rename, and is told of once', async () => {
  const onEntered = vi.fn();
  const { runs, kept, link } = await browser.open({
    onEntered,
    request: { kind: 'daily', day: DAY },
  });
  runs.start();
  link.fault = () => 'full';
  play(runs, 'score', 'die');
  await browser.settle();
  const record = runs.run?.record();
  expect(kept.unsaved.scores).toMatchObject([{ record }]);
  link.fault = () => false;
  for (const name of ['Bo', 'Cy']) {
    kept.rename(runs.id, name);
    await browser.settle();
  }
  expect(await replayedScore(runs.id)).toBe(10);
  const terms = { kind: 'daily', day: DAY, slowed: false };
  expect(onEntered.mock.calls).toEqual([[{ id: runs.id, score: 10, terms, record }]]);
});

test("a given-up run keeps its save's record, and practice keeps none", async () => {
  const onEntered = vi.fn();
  const { runs } = await browser.open({ onEntered });
  runs.start();
  const { id } = runs;
  play(runs, 'score', 'score');
  runs.select({ kind: 'practice', level: 1 });
  runs.start();
  play(runs, 'score', 'die');
  await browser.settle();
  expect([await browser.storage.records.list('climb'), await replayedScore(id)]).toEqual([
    [id],
    20,
  ]);
  expect(onEntered.mock.calls).toMatchObject([[{ id, terms: { kind: 'normal' } }]]);
});

test("a page's own store is given no record", async () => {
  const { runs } = newManager();
  const add = vi.fn(async (_score) => '');
  const client = new StorageClient(async () => ({ scores: { add, top: async () => [] } }));
  new Persistence({ runs, client, playerName: async () => 'Ann' }).load();
  runs.start();
  play(runs, 'score', 'die');
  await browser.idle();
  expect(Object.keys(add.mock.calls[0][0]).sort().join()).toBe(
    'date,game,id,level,mode,name,score,tick',
  );
});
