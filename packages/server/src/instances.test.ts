import { expect, test } from 'vitest';
import { startRelay } from './relay.fixture.js';
import { emptyLocation, newKey, open, POSTGRES, record, runSql } from './server.fixture.js';
import { scores, startServer } from './server.fixture.js';

test('instances that start together share one table, and take each run once', async () => {
  const location = await emptyLocation();
  const databases = await Promise.all([1, 2, 3, 4].map(() => open(location)));
  const both = await Promise.all(databases.slice(2).map((database) => startServer({ database })));
  const { revision } = await both[1].get('changes');

  const race = (keys: string[], points: number) => {
    const run = record(scores(points));
    return Promise.all(both.map(async (each, at) => (await each.post(keys[at], run)).status));
  };
  const twice = Array.from({ length: 15 }, (_, at) => race(Array(2).fill(newKey()), at + 1));
  const copied = Array.from({ length: 15 }, (_, at) => race([newKey(), newKey()], at + 1));
  for (const statuses of await Promise.all(twice))
    expect(statuses.toSorted((a, b) => a - b)).toEqual([200, 201]);
  for (const statuses of await Promise.all(copied))
    expect(statuses.toSorted((a, b) => a - b)).toEqual([201, 409]);

  const tables = await Promise.all(both.map((each) => each.get('tables/tally/calm?limit=100')));
  expect(tables[0].entries).toHaveLength(30);
  expect(tables[1].entries).toEqual(tables[0].entries);
  expect(await both[0].post(newKey(), record(['die']))).toMatchObject({ rank: 31 });
  expect((await both[1].get('changes')).revision).not.toBe(revision);
});

/** A file has no line to cut, so there the table that every request needs is taken away. */
async function unreliableDatabase() {
  const location = await emptyLocation();
  if (POSTGRES) return startRelay(location);
  return {
    location,
    cut: () => runSql(location, 'alter table arcade_state rename to away'),
    mend: () => runSql(location, 'alter table away rename to arcade_state'),
  };
}

test('while the database is away a post is told to try later, and then it is taken', async () => {
  const { location, cut, mend } = await unreliableDatabase();
  const server = await startServer({ database: await open(location) });
  const [key, run] = [newKey(), record(scores(2))];
  await server.post(newKey(), record(['score']));

  await cut();
  for (const answer of [await server.post(key, run), await server.get('health')]) {
    expect(answer).toMatchObject({ status: 503, code: 'unavailable' });
    expect(answer.headers.get('retry-after')).toBe('5');
  }
  expect(server.errors).toHaveLength(1);

  await mend();
  expect(await server.get('health')).toMatchObject({ status: 200 });
  expect(await server.post(key, run)).toMatchObject({ status: 201, rank: 1 });
  expect((await server.get('tables/tally/calm')).entries).toHaveLength(2);
});

test.runIf(POSTGRES)('a post whose commit went unanswered is not doubled', async () => {
  const relay = await startRelay(await emptyLocation());
  const server = await startServer({ database: await open(relay.location) });
  const [key, run] = [newKey(), record(['score'])];
  relay.cutAtCommit();
  expect(await server.post(key, run)).toMatchObject({ status: 503 });
  relay.mend();
  expect(await server.post(key, run)).toMatchObject({ status: 200, rank: 1 });
});
