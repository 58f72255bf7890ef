import { createHash } from 'node:crypto';
import { daysBefore, planRun } from '@lilypad-arcade/runs';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { newKey, newSeed, record, scores, startServer, type TestServer } from './server.fixture.js';
import { rules } from './tally.fixture.js';

let server: TestServer;
const [ada, bo, cy] = [newKey(), newKey(), newKey()];
beforeAll(async () => void (server = await startServer()));
beforeEach(async () => {
  for (const key of [ada, bo, cy]) await server.send('DELETE', 'player', key);
});

const finished = (points: number) => record([...scores(points / 10), 'die']);
const lines = async (path = 'tables/tally/calm') =>
  (await server.get(path)).entries.map(({ name, score }: never) => [name, score].join(' '));

test('stores what comes out of the record, whatever the post claims', async () => {
  const run = finished(30);
  const posted = await server.post(ada, { ...run, score: 999 }, { score: 999 });
  expect(posted).toMatchObject({ status: 201, score: 30, level: 1, rank: 1 });
  const read = await server.get(`runs/${posted.id}`);
  expect(read).toMatchObject({ name: 'Ada', score: 30, level: 1, date: expect.any(Number) });
  expect(read.record).toEqual(run);
});

test("a table has each player's best, and tells a player their own", async () => {
  await server.post(ada, finished(20));
  const best = await server.post(ada, finished(50));
  await server.post(bo, finished(70), { name: 'Bo' });
  expect(await server.post(cy, finished(50), { name: 'Cy' })).toMatchObject({ rank: 3 });
  expect(await server.post(ada, finished(10))).toMatchObject({ score: 10, rank: 2 });
  await server.post(cy, record(scores(9), newSeed(), { mode: 'wild' }), { name: 'Cy' });
  expect(await lines()).toEqual(['Bo 70', 'Ada 50', 'Cy 50']);
  expect(await lines('tables/tally/wild?day=&limit=')).toEqual(['Cy 90']);

  const { entries, you } = await server.get('tables/tally/calm?limit=2', ada);
  const line = { id: best.id, name: 'Ada', score: 50, level: 1, date: expect.any(Number) };
  expect(entries).toEqual([expect.not.objectContaining({ own: true }), { ...line, own: true }]);
  expect(you).toEqual({ ...line, rank: 2 });
});

test('the same run again keeps its entry, and takes the new name', async () => {
  const run = finished(20);
  const { id } = await server.post(ada, run);
  expect(await server.post(ada, run, { name: 'Lady' })).toMatchObject({ status: 200, id, rank: 1 });
  expect(await lines()).toEqual(['Lady 20']);
});

test('a run that was given up and then played on stays one entry, in either order', async () => {
  const seed = newSeed();
  const [short, long] = [record(scores(2), seed), record([...scores(5), 'die'], seed)];
  const { id } = await server.post(ada, short);
  expect(await server.post(ada, long)).toMatchObject({ status: 201, id, score: 50 });
  expect(await server.post(ada, short)).toMatchObject({ status: 200, id, score: 50 });
  expect((await server.get(`runs/${id}`)).record).toEqual(long);
  expect(await lines()).toEqual(['Ada 50']);
});

test('daily runs have a table for each day, also when posted late', async () => {
  const days = [1, 9].map((ago) => daysBefore(ago, Date.now()));
  for (const day of days) {
    const { seed } = planRun(rules, {}, { kind: 'daily', day });
    const { id } = await server.post(ada, record(scores(2), seed), { day });
    expect(await server.get(`runs/${id}`)).toMatchObject({ day });
    expect(await lines(`tables/tally/calm?day=${day}`)).toEqual(['Ada 20']);
  }
  expect(await lines()).toEqual([]);
  expect((await server.get('days/tally/calm')).days).toEqual(days);
  await server.send('DELETE', 'player', ada);
  expect((await server.get('days/tally/calm')).days).toEqual([]);
});

test('only its player removes an entry, and their next best takes its place', async () => {
  await server.post(ada, finished(20));
  const { id } = await server.post(ada, finished(50));
  expect(await server.send('DELETE', `runs/${id}`, bo)).toMatchObject({ status: 403 });
  expect(await server.send('DELETE', `runs/${id}`)).toMatchObject({ status: 401 });
  expect(await server.send('DELETE', `runs/${id}`, ada)).toMatchObject({ status: 204 });
  expect(await server.get(`runs/${id}`)).toMatchObject({ status: 404, code: 'not-found' });
  expect(await lines()).toEqual(['Ada 20']);
});

test('a player renames and removes all their entries, and each write is a new revision', async () => {
  const revisions = new Set();
  const note = async () => revisions.add((await server.get('changes')).revision);
  await server.post(bo, finished(10), { name: 'Bo' });
  await note();
  await server.post(ada, finished(20));
  await note();
  expect(await server.send('PATCH', 'player', ada, { name: 'Lady' })).toMatchObject({
    status: 204,
  });
  await note();
  expect(await lines()).toEqual(['Lady 20', 'Bo 10']);
  expect(await server.send('DELETE', 'player', ada)).toMatchObject({ status: 204 });
  await note();
  expect(await lines()).toEqual(['Bo 10']);
  await note();
  expect(revisions.size).toBe(4);
});

test('a key is stored only as its hash', async () => {
  const stored = await server.database.get((await server.post(ada, finished(10))).id);
  expect(stored?.player).toBe(createHash('sha256').update(ada).digest('hex'));
  expect(JSON.stringify(stored)).not.toContain(ada);
});

test.each([
  ['<b>\'); drop--"', '<b>\'); drop--"'],
  ['a\0b\u001b[2J\n\u009bc', 'ab[2Jc'],
  ['\u202eabc\u2066\u2028', 'abc'],
  ['a\ud800b\udc00', 'ab'],
  ['👩‍👩‍👧‍👦'.repeat(20), '👩‍👩‍👧‍👦'.repeat(20)],
  ['007', '007'],
  [' \t', 'Player'],
])('the name %j is stored as text', async (name, stored) => {
  await server.post(ada, finished(10), { name });
  expect((await server.get('tables/tally/calm')).entries[0].name).toBe(stored);
});

test.each([
  ['tables/tally/calm?limit=-1', 400],
  ['tables/tally/calm?day=2027-02-30', 400],
  ['tables/tal%00ly/calm', 404],
  ['runs/%00', 404],
  ['nothing', 404],
])('%s is refused', async (path, status) => {
  expect(await server.get(path)).toMatchObject({ status, message: expect.any(String) });
});
