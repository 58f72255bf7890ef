import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRandom } from '@lilypad-arcade/engine';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase, type StoredEntry } from './index.js';
import { emptyLocation, newKey, open, POSTGRES, record, runSql } from './server.fixture.js';
import { newSeed, scores, startServer } from './server.fixture.js';

async function all<Item>(items: AsyncIterable<Item>) {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}

const hashOf = (key: string) => createHash('sha256').update(key).digest('hex');
const entry = (index: number, more: Partial<StoredEntry> = {}): StoredEntry => ({
  id: `entry-${String(index).padStart(4, '0')}`,
  player: hashOf('ada'),
  name: 'Ada',
  game: 'tally',
  mode: 'calm',
  score: index,
  level: 1,
  date: 1_800_000_000_000,
  fingerprint: '0123456789ab',
  record: record(['score']),
  ...more,
});

test('an export moves to another database whole, and importing it again adds nothing', async () => {
  const [first, second] = [await startServer(), await startServer()];
  const [key, run] = [newKey(), record(scores(3))];
  const { id } = await first.post(key, run);
  await first.database.importEntries(
    Array.from({ length: 1100 }, (_, at) => entry(at, at % 2 ? { day: '2026-03-14' } : {})),
  );
  const exported = JSON.parse(JSON.stringify(await all(first.database.exportEntries())));
  expect(exported).toHaveLength(1101);

  expect(await second.database.importEntries([...exported, exported[0]])).toBe(1101);
  expect(await second.database.importEntries(exported)).toBe(0);
  expect(await all(second.database.exportEntries())).toEqual(exported);
  expect(await all(second.database.list())).toHaveLength(1101);
  expect(await all(second.database.list({ game: 'tally', day: '2026-03-14' }))).toHaveLength(550);
  expect(await second.post(key, run)).toMatchObject({ status: 200, id, rank: 2 });
  expect(await second.post(newKey(), run)).toMatchObject({ code: 'copy' });
  expect(await second.database.removePlayer(hashOf('ada'))).toBe(1100);
  expect([await second.database.remove(id), await second.database.remove(id)]).toEqual([
    true,
    false,
  ]);
  expect(await all(second.database.list())).toEqual([]);
});

test('an import brings back what the operator removed, and nothing that a player did', async () => {
  const { database, post, send } = await startServer();
  const [ada, bo] = [newKey(), newKey()];
  const postFor = async (key: string) => (await post(key, record(scores(3)))).id;
  const [withdrawn, kept, early] = [await postFor(ada), await postFor(ada), await postFor(bo)];
  await postFor(bo);
  const exported = await all(database.exportEntries());

  await send('DELETE', `runs/${withdrawn}`, ada);
  await database.remove(early);
  await send('DELETE', 'player', bo);
  vi.setSystemTime(Date.now() + 1000);
  onTestFinished(() => void vi.useRealTimers());
  const later = await postFor(bo);
  exported.push(...(await all(database.exportEntries())));
  for (const id of [kept, later]) await database.remove(id);

  expect(await database.importEntries(exported)).toBe(2);
  const ids = (await all(database.list())).map(({ id }) => id);
  expect(new Set(ids)).toEqual(new Set([kept, later]));
});

test('an export has every entry that outlasts it, once and whole, whatever is written meanwhile', async () => {
  const { database, post } = await startServer();
  const [key, seed] = [newKey(), newSeed()];
  const { id } = await post(key, record(scores(3), seed));
  // These sort before any posted id, so that run is continued before its page is read.
  const entries = Array.from({ length: 100 }, (_, at) => entry(at, { id: `0-${100 + at}` }));
  await database.importEntries(entries);
  const longer = record(scores(9), seed);

  const exported = [];
  for await (const each of database.exportEntries()) {
    if (exported.push(each) !== 30) continue;
    for (const gone of [...entries.splice(90), ...entries.splice(0, 30)])
      await database.remove(gone.id);
    await database.importEntries([entry(0, { id: '0-0' })]);
    expect(await post(key, longer)).toMatchObject({ status: 201, id });
  }
  expect(exported.slice(30)).toMatchObject([...entries, { id, score: 90, record: longer }]);
});

test('an import with one bad entry names its field, and adds none', async () => {
  const database = await open();
  const faults = {
    id: '../a',
    player: 'key',
    name: '\u001b[2J',
    score: 0.5,
    day: 'x',
    record: null,
  };
  for (const [field, value] of Object.entries(faults)) {
    await expect(database.importEntries([entry(1), entry(2, { [field]: value })])).rejects.toThrow(
      `has no valid "${field}"`,
    );
  }
  expect(await all(database.list())).toEqual([]);
});

test('ranks agree with sorting, through ties, bucket edges, imports and removals', async () => {
  const server = await startServer();
  const random = createRandom(1);
  const keys = Array.from({ length: 40 }, (_, at) => String(at).padStart(32, 'k'));
  const edges = [-300, -1, 0, 1, 255, 256, 257, 511, 65_535, 65_536, 65_792, 2 ** 40, 2 ** 53 - 1];
  let entries: StoredEntry[] = [];

  for (let round = 0; round < 4; round++) {
    const added = Array.from({ length: 30 }, (_, at) =>
      entry(round * 30 + at, {
        player: hashOf(random.pick(keys)),
        score: random.pick(edges),
        date: random.pick([1, 2]),
      }),
    );
    await server.database.importEntries(added);
    const removed = Array.from({ length: 8 }, () => random.pick([...entries, ...added]));
    for (const { id } of removed) await server.database.remove(id);
    entries = [...entries, ...added].filter((each) => !removed.includes(each));

    const bests = entries
      .toSorted((a, b) => b.score - a.score || a.date - b.date || (a.id < b.id ? -1 : 1))
      .filter(
        ({ player }, at, sorted) => sorted.findIndex((each) => each.player === player) === at,
      );
    const table = await server.get('tables/tally/calm?limit=100');
    expect(table.entries).toMatchObject(bests.map(({ id, score }) => ({ id, score })));
    for (const key of keys) {
      const { you } = await server.get('tables/tally/calm?limit=1', key);
      expect(you?.rank ?? 0).toBe(bests.findIndex(({ player }) => player === hashOf(key)) + 1);
    }
  }
});

test.each([1, 2])(
  'a database of version %i opens, and still knows its players and their runs',
  async (version) => {
    const location = await emptyLocation();
    const dump = readFileSync(
      new URL(`../fixtures/version-${version}.sql`, import.meta.url),
      'utf8',
    );
    await runSql(location, POSTGRES ? dump : dump.replaceAll(' collate "C"', ''));
    const server = await startServer({ database: await open(location) });
    const key = 'a'.repeat(32);
    const { entries, you } = await server.get('tables/tally/calm', key);
    expect(entries).toMatchObject([
      { name: 'Bo', score: 120 },
      { name: 'Ada', score: 30 },
    ]);
    expect((await server.get('days/tally/calm')).days).toEqual(['2026-12-24']);
    const { record: stored } = await server.get(`runs/${you.id}`);
    expect(await server.post(key, stored)).toMatchObject({ status: 200, id: you.id, rank: 2 });
    expect(await server.post(newKey(), stored)).toMatchObject({ code: 'copy' });
    // The later one notes this entry as withdrawn.
    expect(await server.database.importEntries([entry(1)])).toBe(version === 1 ? 1 : 0);
  },
);

test('a newer database is refused untouched, also by an instance that is running', async () => {
  const location = await emptyLocation();
  const server = await startServer({ database: await open(location) });
  const { id } = await server.post(newKey(), record(['score']));
  const revision = await server.database.revision();
  await runSql(location, 'update arcade_state set version = 99');

  const newer = { code: 'newer', message: expect.stringContaining('version 99') };
  await expect(openDatabase(location)).rejects.toMatchObject(newer);
  await expect(server.database.remove(id)).rejects.toMatchObject(newer);
  expect(await server.get('health')).toMatchObject({ status: 503 });
  await runSql(location, 'update arcade_state set version = version - 98');
  expect(await server.database.revision()).toBe(revision);
});

test.skipIf(POSTGRES)('a file that is newer, or no database, keeps every byte', async () => {
  const [newer, other] = [await emptyLocation(), await emptyLocation()];
  await runSql(newer, 'create table arcade_state (version); insert into arcade_state values (3)');
  writeFileSync(other, 'A shopping list. '.repeat(100));
  for (const [file, message] of [
    [newer, 'version 3'],
    [other, 'not a database'],
  ]) {
    const before = readFileSync(file);
    await expect(openDatabase(file)).rejects.toThrow(message);
    expect(readFileSync(file).equals(before)).toBe(true);
  }
});

test.each(['', ':memory:', 'mysql://localhost/scores'])('%j is no location', async (location) => {
  await expect(openDatabase(location)).rejects.toThrow('a file, or a postgres:// address');
});

test("without `create`, another program's database is refused and gains no table", async () => {
  const location = await emptyLocation();
  await runSql(location, 'create table recipes (name text)');
  await expect(openDatabase(location, { create: false })).rejects.toThrow('no score tables');
  await expect(runSql(location, 'select * from arcade_state')).rejects.toThrow('arcade_state');
});
