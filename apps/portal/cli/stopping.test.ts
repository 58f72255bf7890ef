import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import {
  emptyFolder,
  emptyLocation,
  newPost,
  open,
  start,
  TABLE,
  type Post,
} from './command.fixture.js';

const SENDERS = 8;
const KILLS = 4;
const POSTS = 100;

test('kill -9 under load loses no acknowledged entry, and doubles none', async () => {
  const location = await emptyLocation();
  const posts = Array.from({ length: POSTS }, (_, seed) => newPost(seed));
  const acknowledged = new Map<Post, string>();
  let interrupted = 0;

  for (let round = 1; round <= KILLS + 1; round++) {
    const server = await start(['--database', location]);
    // Before anything is posted again, which would hide a loss.
    for (const [{ name, record }, id] of acknowledged) {
      expect(await server.get(`runs/${id}`)).toMatchObject({ name, record });
    }
    const waiting = posts.filter((post) => !acknowledged.has(post));
    let killed: Promise<unknown> | undefined;
    async function send() {
      for (let post; !killed && (post = waiting.shift());) {
        const answer = await server.post(post).catch(() => undefined);
        if (!answer) {
          interrupted++;
          return;
        }
        expect([200, 201]).toContain(answer.status);
        acknowledged.set(post, answer.body.id);
        if (acknowledged.size >= (round * POSTS) / (KILLS + 1)) killed ??= server.stop('SIGKILL');
      }
    }
    await Promise.all(Array.from({ length: SENDERS }, send));
    expect(await killed).toMatchObject({ signal: 'SIGKILL' });
  }
  expect(interrupted).toBeGreaterThan(0);

  const stored: string[] = [];
  for await (const { id } of (await open(location)).list()) stored.push(id);
  expect(stored).toHaveLength(POSTS);
  expect(stored).toEqual([...acknowledged.values()].sort());
  // The table and the ranks are stored apart from the entries, and must agree with them.
  const server = await start(['--database', location]);
  const { entries } = await server.get(TABLE);
  for (const [post, id] of acknowledged) {
    const { status, body } = await server.post(post);
    expect([status, body.id, entries[body.rank - 1].id]).toEqual([200, id, id]);
  }
  await server.stop();
});

/** A post that the server has begun to handle, and whose body is still to come. */
async function beginPost(address: string, { key }: Post) {
  const headers = { authorization: `Bearer ${key}`, expect: '100-continue' };
  const sending = request(`${address}api/runs`, { method: 'POST', headers });
  await once(sending, 'continue');
  return sending;
}

test.each(['SIGTERM', 'SIGINT'] as const)('%s lets a post in flight finish', async (signal) => {
  const [location, post] = [await emptyLocation(), newPost(1)];
  const server = await start(['--database', location]);
  const sending = await beginPost(server.address, post);
  const ended = server.stop(signal);
  await expect
    .poll(() => server.get('info').catch(() => 'closed'), { timeout: 4000 })
    .toBe('closed');
  void server.stop(signal);

  const [answer] = await once(sending.end(JSON.stringify(post)), 'response');
  expect(answer.statusCode).toBe(201);
  const { id } = (await json(answer)) as { id: string };
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
  expect(await (await open(location)).get(id)).toMatchObject({ record: post.record });
});

test.concurrent('a post that never ends cannot hold up the stop', async () => {
  const server = await start(['--database', await emptyLocation()]);
  const cutOff = once(await beginPost(server.address, newPost(1)), 'error');
  expect(await server.stop()).toMatchObject({ status: 0, stderr: '' });
  expect(await cutOff).toMatchObject([{ code: 'ECONNRESET' }]);
});

test.concurrent('nor can a file that another program has locked', async () => {
  const [file, post] = [join(emptyFolder(), 'scores.sqlite'), newPost(1)];
  const server = await start(['--database', file]);
  const other = new Libsql(file);
  other.exec('begin immediate');
  const sending = await beginPost(server.address, post);
  const cutOff = once(sending.end(JSON.stringify(post)), 'error');
  expect(await server.stop()).toMatchObject({
    signal: 'SIGKILL',
    stderr: expect.stringContaining('did not close in time'),
  });
  await cutOff;
  other.close();
});
