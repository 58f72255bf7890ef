import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { createRun, TICKS_PER_SECOND, type RunRecord } from '@lilypad-arcade/engine';
import { serveSharedScores } from '../support/shared.js';
import { expect, test } from '../support/test.js';
import { GAMES, median, report } from './measuring.js';
import { keyOf } from './serving.js';

const TICKS = 3 * 60 * TICKS_PER_SECOND;
/** Enough that the start and end of a round, when a worker is idle, count for little. */
const POSTS = 400;
const ROUNDS = 7;
/** These only warm both sides up. */
const COLD_ROUNDS = 2;
const CLIENTS = 40;
/** As many as the command starts. */
const WORKERS = Math.min(availableParallelism(), 4);

/** How many items a second these lanes get through. */
async function rateOf<Item>(items: Item[], lanes: ((item: Item) => Promise<unknown>)[]) {
  const left = [...items];
  const start = performance.now();
  await Promise.all(
    lanes.map(async (lane) => {
      for (let item = left.pop(); item; item = left.pop()) await lane(item);
    }),
  );
  return (1000 * items.length) / (performance.now() - start);
}

/** A request from a player with an address of their own, as a proxy would pass it on. */
function requestOf(player: number, line: string, body = '') {
  const headers = [
    'Host: 127.0.0.1',
    `Authorization: Bearer ${keyOf(player)}`,
    `X-Forwarded-For: 192.0.2.${player % CLIENTS}`,
    `Content-Length: ${body.length}`,
  ];
  return Buffer.from([`${line} HTTP/1.1`, ...headers, '', body].join('\r\n'));
}

/** The clients share the server's cores, so they do as little as can be. An answer is one packet. */
async function send(address: string, requests: Buffer[], status: number) {
  const sockets = Array.from({ length: CLIENTS }, () =>
    connect(Number(new URL(address).port), '127.0.0.1'),
  );
  const client = (socket: Socket) => async (request: Buffer) => {
    socket.write(request);
    const answer = String(await once(socket, 'data'));
    if (!answer.startsWith(`HTTP/1.1 ${status}`)) throw new Error(answer);
  };
  const rate = await rateOf(requests, sockets.map(client));
  for (const socket of sockets) socket.end();
  return rate;
}

for (const { rules, createBot } of GAMES) {
  test(`Posts, ${rules.id}`, async () => {
    const records = Array.from({ length: POSTS }, (_, seed) => {
      const [run, bot] = [createRun(rules, { seed }), createBot()];
      while (run.tick < TICKS && run.status.outcome === 'playing') run.step(bot(run.state));
      return run.record()!;
    });
    const posts = records.map((record) =>
      requestOf(record.seed, 'POST /api/runs', JSON.stringify({ name: 'Ada', record })),
    );
    const removals = records.map(({ seed }) => requestOf(seed, 'DELETE /api/player'));

    const server = await serveSharedScores('--trust-proxy', '1');
    const workerData = import.meta.resolve(`@lilypad-arcade/${rules.id}/rules`);
    const threads = Array.from(
      { length: WORKERS },
      () => new Worker(new URL('bare-player.js', import.meta.url), { workerData }),
    );
    const players = threads.map((thread) => (record: RunRecord) => {
      thread.postMessage(record);
      return once(thread, 'message');
    });

    const rounds = [];
    try {
      for (let round = 0; round < ROUNDS; round++) {
        const bare = await rateOf(records, players);
        rounds.push({ bare, served: await send(server.address, posts, 201) });
        await send(server.address, removals, 204);
      }
    } finally {
      await Promise.all([server.stop(), ...threads.map((thread) => thread.terminate())]);
    }

    const warm = rounds.slice(COLD_ROUNDS);
    const ratio = median(warm.map(({ bare, served }) => served / bare));
    const rate = (side: 'bare' | 'served') => Math.round(median(warm.map((round) => round[side])));
    report(`${rate('served')} a second; bare ${rate('bare')}; ratio ${ratio.toFixed(2)}`);
    expect(ratio).toBeGreaterThanOrEqual(0.7);
  });
}
