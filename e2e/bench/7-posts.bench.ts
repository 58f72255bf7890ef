import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { createRun, TICKS_PER_SECOND, type RunRecord } from '@lilypad-arcade/engine';
import { expect, test } from '../support/test.js';
import { GAMES, median, report } from './measuring.js';
import { keyOf, startScoreServer, WORKERS } from './serving.js';

const TICKS = 3 * 60 * TICKS_PER_SECOND;
const POSTS = 80;
const ROUNDS = 7;
/** These only warm both sides up. */
const COLD_ROUNDS = 2;
const CLIENTS = 40;

/** How long these lanes take over the items, by the clock and in processor time. */
async function measure<Item>(items: Item[], lanes: ((item: Item) => Promise<unknown>)[]) {
  const left = [...items];
  const [start, usage] = [performance.now(), process.cpuUsage()];
  await Promise.all(
    lanes.map(async (lane) => {
      for (let item = left.pop(); item; item = left.pop()) await lane(item);
    }),
  );
  const { user, system } = process.cpuUsage(usage);
  return { ms: performance.now() - start, processorMs: (user + system) / 1000 };
}

for (const { rules, createBot } of GAMES) {
  test(`Posts, ${rules.id}`, async () => {
    const module = import.meta.resolve(`@lilypad-arcade/${rules.id}/rules`);
    const records = Array.from({ length: POSTS }, (_, seed) => {
      const [run, bot] = [createRun(rules, { seed }), createBot()];
      while (run.tick < TICKS && run.status.outcome === 'playing') run.step(bot(run.state));
      return run.record()!;
    });
    const bodies = records.map((record) => ({
      key: keyOf(record.seed),
      body: JSON.stringify({ name: 'Ada', record }),
    }));

    const server = await startScoreServer([module]);
    const post = async ({ key, body }: (typeof bodies)[number]) => {
      const { status } = await server.send('runs', key, body);
      if (status !== 201) throw new Error(`A post was answered with ${status}.`);
    };
    const threads = Array.from(
      { length: WORKERS },
      () => new Worker(new URL('bare-player.js', import.meta.url), { workerData: module }),
    );
    const players = threads.map((thread) => (record: RunRecord) => {
      thread.postMessage(record);
      return once(thread, 'message');
    });

    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      const bare = await measure(records, players);
      rounds.push({ bare, served: await measure(bodies, Array(CLIENTS).fill(post)) });
      for await (const { id } of server.database.list()) await server.database.remove(id);
    }
    await Promise.all([server.stop(), ...threads.map((thread) => thread.terminate())]);

    const warm = rounds.slice(COLD_ROUNDS);
    const ratio = (of: 'ms' | 'processorMs') =>
      median(warm.map(({ bare, served }) => bare[of] / served[of]));
    const rate = (side: 'bare' | 'served') =>
      Math.round((1000 * POSTS) / median(warm.map((round) => round[side].ms)));
    report(
      `${rate('served')} a second; bare ${rate('bare')}; ratio ${ratio('ms').toFixed(2)}, ` +
        `or ${ratio('processorMs').toFixed(2)} by processor time`,
    );
    expect(ratio('ms')).toBeGreaterThanOrEqual(0.7);
  });
}
