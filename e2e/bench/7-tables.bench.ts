import { expect, test } from '../support/test.js';
import { GAMES, median, report } from './measuring.js';
import { fillTable, keyOf, startScoreServer } from './serving.js';

const [{ rules }] = GAMES;
const TABLE = `tables/${rules.id}/standard`;
const SAMPLES = 500;

async function serverWith(entries: number) {
  const server = await startScoreServer();
  await fillTable(server.database, entries);
  expect(await server.send(TABLE, keyOf(0))).toMatchObject({ you: { rank: entries } });
  return server;
}

async function time(request: () => Promise<{ status: number }>) {
  const start = performance.now();
  const { status } = await request();
  if (status !== 200) throw new Error(`A read was answered with ${status}.`);
  return performance.now() - start;
}

/** The median time of each request. They take turns, so that a busy machine slows them alike. */
async function compare(...requests: (() => Promise<{ status: number }>)[]) {
  const times = requests.map((): number[] => []);
  for (let left = SAMPLES; left > 0; left--) {
    for (const [index, request] of requests.entries()) times[index].push(await time(request));
  }
  return times.map(median);
}

test('Tables of 1,000 and 1,000,000', async () => {
  const servers = [await serverWith(1000), await serverWith(1_000_000)];
  const figure = (what: string, [small, large]: number[]) => {
    report(
      `${what}: ${small.toFixed(2)} and ${large.toFixed(2)} ms; ratio ${(large / small).toFixed(2)}`,
    );
    expect.soft(large / small, what).toBeLessThanOrEqual(2);
  };
  figure('a table', await compare(...servers.map((each) => () => each.send(TABLE))));
  figure(
    'with the last rank',
    await compare(...servers.map((each) => () => each.send(TABLE, keyOf(0)))),
  );

  const meanwhile = servers.map((): number[] => []);
  for (let left = SAMPLES; left > 0; left--) {
    for (const [index, server] of servers.entries()) {
      const ranks = [1, 2, 3, 4].map(() => server.send(TABLE, keyOf(0)));
      meanwhile[index].push(await time(() => server.send(TABLE)));
      await Promise.all(ranks);
    }
  }
  figure('a table behind four ranks', meanwhile.map(median));
  for (const server of servers) await server.stop();
});
