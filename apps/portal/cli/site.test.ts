import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { serve } from './serve.js';
import { createSite } from './site.js';

const FILES = {
  'index.html': '<!doctype html><meta charset="utf-8">Zoë',
  'sw.js': 'self',
  'manifest.webmanifest': '{}',
  'assets/game-a1b2.js': 'export {}',
};
const PAGE = '<!doctype html><meta charset="utf-8"><meta name="arcade-server" content="./">Zoë';

let folder: string;
let server: Awaited<ReturnType<typeof serve>>;

function build(files: Record<string, string> = FILES) {
  mkdirSync(join(folder, 'site/assets'), { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, 'site', name);
    writeFileSync(path, content);
    writeFileSync(`${path}.br`, brotliCompressSync(content));
    writeFileSync(`${path}.gz`, gzipSync(content));
  }
}

const get = (path: string, headers = {}) => fetch(server.address + path, { headers });
const openSocket = () => connect(Number(new URL(server.address).port), '127.0.0.1');

/** Sends what `fetch` would refuse to, and gives the whole answer. */
function sendRaw(line: string, header = 'Host: localhost') {
  const socket = openSocket();
  socket.write(`${line} HTTP/1.1\r\n${header}\r\nConnection: close\r\n\r\n`);
  return text(socket);
}

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'lilypad-site-'));
  writeFileSync(join(folder, 'private.txt'), 'private');
  build();
  server = await serve(createSite(join(folder, 'site')), '127.0.0.1', 0);
});

afterEach(async () => {
  await server.stop(0);
  rmSync(folder, { recursive: true });
});

test.each([
  ['gzip, deflate, br, zstd', 'br'],
  ['gzip, deflate', 'gzip'],
  ['br;q=0, gzip;q=0.5', 'gzip'],
  ['identity', null],
])('a client that accepts "%s" gets the tagged page as %s', async (accepted, encoding) => {
  const answer = await get('?from=chat', { 'Accept-Encoding': accepted });
  expect(answer.headers.get('Content-Encoding')).toBe(encoding);
  expect(answer.headers.get('Content-Type')).toBe('text/html; charset=utf-8');
  expect(answer.headers.get('Vary')).toBe('Accept-Encoding');
  expect(await answer.text()).toBe(PAGE);
});

test.each(['br', 'gzip'])('a %s copy is sent only while it matches its file', async (encoding) => {
  const file = join(folder, 'site/sw.js');
  const sent = async () => {
    const answer = await get('sw.js', { 'Accept-Encoding': encoding });
    return [answer.headers.get('Content-Encoding'), await answer.text()];
  };
  // Installing or copying a site gives its files dates in any order.
  for (const copy of ['.br', '.gz']) utimesSync(file + copy, 1, 1);
  expect(await sent()).toEqual([encoding, 'self']);
  writeFileSync(file, 'edit');
  expect(await sent()).toEqual([null, 'edit']);
  expect((await get('sw.js.gz')).status).toBe(200);
});

test('a hashed file is cached for good, but not the news that one is missing', async () => {
  const found = await get('assets/game-a1b2.js');
  expect(found.headers.get('Cache-Control')).toBe('max-age=31536000, immutable');
  const missing = await get('assets/game-c3d4.js');
  expect([missing.status, missing.headers.get('Cache-Control')]).toEqual([404, null]);
});

test.each([
  [').', '/'],
  ['index.html,', '/'],
  ['%23/play/arkanoid?seed=4', '/#/play/arkanoid?seed=4'],
  ['%23//elsewhere', '/#//elsewhere'],
])('a link that ends in "%s" is sent on to the site', async (path, place) => {
  const answer = await fetch(server.address + path, { redirect: 'manual' });
  expect([answer.status, answer.headers.get('Location')]).toEqual([302, place]);
});

test.each(['index.html', 'sw.js', 'manifest.webmanifest'])('%s is revalidated', async (name) => {
  const { headers } = await get(name);
  expect(headers.get('Cache-Control')).toBe('no-cache');
  const condition = { 'If-None-Match': headers.get('ETag') };

  build();
  const same = await get(name, condition);
  expect(same.status).toBe(304);
  for (const header of ['ETag', 'Cache-Control', 'Vary']) {
    expect(same.headers.get(header)).toBe(headers.get(header));
  }
  expect((await get(name, { ...condition, 'Accept-Encoding': 'identity' })).status).toBe(200);

  build({ [name]: 'next' });
  expect(await (await get(name, condition)).text()).toBe('next');
});

test('HEAD gives the headers of GET, and no body', async () => {
  const [head, whole] = [await sendRaw('HEAD /sw.js'), await sendRaw('GET /sw.js')];
  const tagIn = (answer: string) => /^etag: .+/im.exec(answer)![0];
  expect(head).toMatch(/^HTTP\/1.1 200 .*\r\n\r\n$/s);
  expect(tagIn(head)).toBe(tagIn(whole));
});

test.each(['10-5', '0-0', '-5', '3-', '3-999', '999-', '0-1,4-5', 'x', ''])(
  'the range "%s" gets the whole file',
  async (range) => {
    const answer = await get('', { Range: `bytes=${range}` });
    expect([answer.status, await answer.text()]).toEqual([200, PAGE]);
  },
);

test.each([
  ['GET /%'],
  ['GET /%E0%A4%A'],
  ['GET /sw.js%00'],
  ['GET /sw.js\0'],
  ['GET /../private.txt'],
  ['GET /%2e%2e/private.txt'],
  ['GET /..%2fprivate.txt'],
  ['GET /..\\private.txt'],
  ['GET /assets'],
  ['GET /sw.js/more'],
  [`GET /${'long'.repeat(2000)}`],
  ['GET http://['],
  ['OPTIONS *'],
  ['POST /'],
  ['TRACE /'],
  ['PROPFIND /'],
  ['HOP /'],
  ['GET /', 'Host: ['],
  ['GET /', 'Host: a b'],
  ['GET /', 'Host: localhost:99999'],
  ['GET /', 'Host:'],
  ['GET /', 'Accept: */*'],
])('odd request %# is refused, and the next is served', async (line, header?: string) => {
  expect(await sendRaw(line, header)).toMatch(/^HTTP\/1.1 40[04] /);
  expect((await get('')).status).toBe(200);
});

test('requests during a rebuild get a whole file or none', async () => {
  const answers = Array.from({ length: 40 }, async (_, index) => {
    const answer = await get('sw.js');
    if (index % 2) build();
    else rmSync(join(folder, 'site'), { recursive: true, force: true });
    return answer.ok ? answer.text() : answer.status;
  });
  for (const answer of await Promise.all(answers)) expect([FILES['sw.js'], 404]).toContain(answer);

  rmSync(join(folder, 'site'), { recursive: true, force: true });
  expect((await get('')).status).toBe(404);
  build();
  expect((await get('')).status).toBe(200);
});

test('abandoned downloads leave no file open', async () => {
  writeFileSync(join(folder, 'site/large.png'), Buffer.alloc(4_000_000));
  const countOpen = () => readdirSync('/dev/fd').length;
  const before = countOpen();
  for (let count = 0; count < 20; count++) {
    const socket = openSocket();
    await new Promise((sent) => socket.write('GET /large.png HTTP/1.1\r\nHost: a\r\n\r\n', sent));
    // Half leave before the answer begins, and half in the middle of it.
    if (count % 2) await once(socket, 'data');
    socket.resetAndDestroy();
  }
  await expect.poll(countOpen, { timeout: 30_000 }).toBeLessThanOrEqual(before);
});
