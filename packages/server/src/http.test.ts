import { once } from 'node:events';
import { request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { createScoreServer, type Database, type ScoreServerSetup } from './index.js';
import { afterFile, newKey, open, record, scores, startServer } from './server.fixture.js';
import type { TestServer } from './server.fixture.js';

let database: Database;
beforeAll(async () => void (database = await open()));
afterEach(() => void vi.useRealTimers());
const start = (setup: Partial<ScoreServerSetup> = {}) => startServer({ database, ...setup });
const from = (address: string) => ({ 'x-forwarded-for': address });

describe('origins', () => {
  const FRIEND = 'https://friend.example';
  let server: TestServer;
  beforeAll(async () => void (server = await start({ allowedOrigins: [`${FRIEND}/`] })));

  test.each<[string, Record<string, string>, number]>([
    ['http://localhost', {}, 204],
    ['http://localhost', { origin: FRIEND, 'sec-fetch-site': 'cross-site' }, 204],
    ['http://192.168.1.5:8080', { origin: 'http://192.168.1.5:8080' }, 204],
    ['http://den.local:8080', { origin: 'http://den.local:8080' }, 204],
    ['http://den.fritz.box', { origin: 'http://den.fritz.box' }, 204],
    ['http://arcade.example', { origin: 'https://arcade.example' }, 204],
    ['http://inner', { origin: 'https://arcade.example', 'sec-fetch-site': 'same-origin' }, 204],
    ['http://localhost', { origin: 'https://other.example' }, 403],
    ['http://localhost', { origin: `${FRIEND}.other.example` }, 403],
    ['http://localhost', { origin: 'null' }, 403],
    ['http://localhost', { origin: 'http://localhost:3000', 'sec-fetch-site': 'same-site' }, 403],
    ['http://rebound.example', { origin: 'http://rebound.example' }, 403],
    ['http://localhost', { origin: 'https://a.example', 'x-forwarded-host': 'a.example' }, 403],
  ])('a write to %s with %j gives %i', async (site, headers, status) => {
    const response = await server.app.request(`${site}/api/player`, {
      method: 'DELETE',
      headers: { authorization: `Bearer ${newKey()}`, ...headers },
    });
    expect(response.status).toBe(status);
  });

  test('only an allowed origin passes a preflight, and can read answers and refusals', async () => {
    const ask = (method: string, path: string, origin: string) =>
      server.send(method, path, undefined, undefined, { origin });
    const preflight = await ask('OPTIONS', 'runs', FRIEND);
    expect(preflight.status).toBe(204);
    expect(preflight.headers.get('access-control-allow-methods')).toContain('PATCH');
    expect(preflight.headers.get('access-control-allow-headers')).toContain('Authorization');
    for (const [method, path] of [
      ['OPTIONS', 'runs'],
      ['GET', 'info'],
      ['POST', 'runs'],
    ]) {
      const allowedFor = async (origin: string) =>
        (await ask(method, path, origin)).headers.get('access-control-allow-origin');
      expect(await allowedFor(FRIEND)).toBe(FRIEND);
      expect(await allowedFor('https://other.example')).toBeNull();
    }
  });

  test.each([0, 31, 257])('a key of %i characters is refused', async (length) => {
    const key = 'x'.repeat(length);
    const answer = await server.send('POST', 'runs', key, { name: '', record: record(['score']) });
    expect(answer).toMatchObject({ status: 401, code: 'bad-key' });
  });
});

describe('limits', () => {
  test('a class of 40 behind one address posts and polls for a minute', async () => {
    const server = await start();
    const statuses = await Promise.all(
      Array.from({ length: 40 }, async (_, pupil) => {
        const key = newKey();
        const posts = [1, 2, 3].map(() => server.post(key, record(scores(pupil + 1))));
        const answers = await Promise.all(posts);
        for (let poll = 0; poll < 20; poll++) {
          answers.push(await server.get('changes'), await server.get('tables/tally/calm', key));
        }
        return answers.map(({ status }) => status);
      }),
    );
    expect(new Set(statuses.flat())).toEqual(new Set([200, 201]));
  });

  test('a player who posts too often waits, and a classmate does not', async () => {
    const server = await start({ limits: { playerWritesPerMinute: 1, writesPerMinute: 2 } });
    vi.useFakeTimers({ toFake: ['Date'] });
    const key = newKey();
    const post = (as: string) => server.post(as, record(['score']));
    await post(key);
    const refused = await post(key);
    expect(refused).toMatchObject({ status: 429, code: 'rate-limited' });
    expect(refused.headers.get('retry-after')).toBe('60');
    expect([await post(newKey()), await post(newKey())]).toMatchObject([
      { status: 201 },
      { status: 429 },
    ]);
    vi.advanceTimersByTime(60_001);
    expect(await post(key)).toMatchObject({ status: 201 });
  });

  test('an address has so many bytes an hour', async () => {
    const server = await start({ limits: { bytesPerHour: 1500 } });
    const post = () => server.post(newKey(), record(['score']), { padding: 'x'.repeat(700) });
    expect([await post(), await post()]).toMatchObject([{ status: 201 }, { status: 429 }]);
  });

  test.each([
    [false, '10.0.0.1', '10.0.0.2', 429],
    [true, '10.0.0.1', '10.0.0.2', 200],
    [true, '10.0.0.1', '10.9.9.9, 10.0.0.1:5000', 429],
    [true, '2001:db8::1', '[2001:db8:0:0:5::2]:80', 429],
    [true, '2001:db8::1', '2001:db8:0:1::1', 200],
    [2, '10.0.0.1, 10.0.0.9', '10.0.0.2, 10.0.0.9', 200],
  ])('with trustProxy %s, a read from %s and one from %s: %i', async (trustProxy, ...given) => {
    const [first, second, status] = given;
    const server = await start({ trustProxy, limits: { readsPerMinute: 1 } });
    const read = (address: string) => server.send('GET', 'info', '', undefined, from(address));
    expect([await read(first), await read(second)]).toMatchObject([{ status: 200 }, { status }]);
    expect(await server.get('health')).toMatchObject({ status: 200 });
    await server.close();
  });

  test.each([{ queue: 2 }, { queueBytes: 2500 }])(
    'with %j, a full queue refuses at once, and one address cannot fill it',
    async (limits) => {
      const server = await start({ trustProxy: true, limits });
      const post = (address: string, action: string) =>
        server.post(newKey(), record([action]), { padding: 'x'.repeat(700) }, from(address));
      const endless = post('10.0.0.1', 'hang');
      const refused = await post('10.0.0.1', 'score');
      expect(refused).toMatchObject({ status: 503, code: 'busy' });
      expect(refused.headers.get('retry-after')).toBe('5');
      for (const _ of [1, 2]) expect((await post('10.0.0.2', 'score')).status).toBe(201);
      await server.close();
      await endless;
    },
  );

  test.each([{ 'content-length': '5000' }, { 'transfer-encoding': 'chunked' }])(
    'a large body with %j is refused before it has all been sent',
    async (headers) => {
      const { app } = await start({ limits: { bodyBytes: 1000 } });
      const listener = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 });
      afterFile(() => listener.close());
      await once(listener, 'listening');
      const sending = request(
        `http://127.0.0.1:${(listener.address() as AddressInfo).port}/api/runs`,
        {
          method: 'POST',
          headers: { authorization: `Bearer ${newKey()}`, ...headers },
        },
      );
      sending.write('x'.repeat(2000));
      const [response] = await once(sending, 'response');
      expect(response.statusCode).toBe(413);
      sending.destroy();
    },
  );
});

test.each<[object, string]>([
  [{ workers: 0 }, '"workers"'],
  [{ limits: { ticks: Number.NaN } }, '"ticks"'],
  [{ limits: { tick: 5 } }, '"tick" is not a limit'],
  [{ allowedOrigins: ['https://*.example.org'] }, 'An allowed origin'],
  [{ allowedOrigins: ['*'] }, 'not "*"'],
  [{ allowedOrigins: ['https://example.org/games'] }, 'An allowed origin'],
])('the setting %j is refused', (setup, message) => {
  expect(() => createScoreServer({ database, rules: [], ...setup })).toThrow(message);
});
