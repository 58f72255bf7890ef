import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FairQueue } from './play/fair-queue.js';
import { createScoreServer } from './index.js';
import { afterFile, newKey, open, record, startServer, TALLY } from './server.fixture.js';

test.each([
  ['never ends', ['hang']],
  ['is slow', [...Array(600).fill('dawdle'), 'score']],
])('a record that %s is stopped, and later ones are played', async (_, steps) => {
  const server = await startServer({ limits: { playMs: 400 } });
  expect(await server.post(newKey(), record(steps))).toMatchObject({ code: 'too-slow' });
  expect(await server.post(newKey(), record(['score']))).toMatchObject({ status: 201 });
});

test('tables and other posts go on while such records are played', async () => {
  const server = await startServer();
  const key = newKey();
  let answered = 0;
  const endless = [1, 2, 3].map(() => server.post(key, record(['hang'])).finally(() => answered++));
  expect(await server.get('tables/tally/calm')).toMatchObject({ status: 200 });
  for (const _ of endless) {
    expect(await server.post(newKey(), record(['score']))).toMatchObject({ status: 201 });
  }
  expect(answered).toBe(0);
  await server.close();
  for (const answer of await Promise.all(endless)) expect(answer.status).toBe(503);
  expect(await server.post(key, record(['score']))).toMatchObject({ status: 503 });
});

test.each(['throw', 'exit'])('rules that %s fail only their own post', async (action) => {
  const server = await startServer();
  const posts = [action, 'score'].map((each) => server.post(newKey(), record([each])));
  expect(await Promise.all(posts)).toMatchObject([{ code: 'unplayable' }, { status: 201 }]);
  expect(JSON.stringify(await posts[0])).not.toContain('A bug');
  expect(server.errors).toHaveLength(1);
});

test('rules that cannot be loaded are named', async () => {
  const database = await open();
  for (const [rules, message] of [
    [['node:path'], 'node:path does not export "rules"'],
    [[TALLY, TALLY], '"tally" are given twice'],
  ] as const) {
    const server = createScoreServer({ database, rules, workers: 1 });
    await expect(server.ready).rejects.toThrow(message);
    await server.close();
  }
});

test('a long run that comes while the rules are being replaced may be posted again', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'rules-'));
  afterFile(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'rules.mjs');
  writeFileSync(file, `export { rules } from '${TALLY.href}';`);
  const server = await startServer({ rules: [file] });
  const long = record(['score', 60_000]);
  renameSync(file, `${file}.old`);
  expect(await server.post(newKey(), long)).toMatchObject({ status: 500 });
  renameSync(`${file}.old`, file);
  expect(await server.post(newKey(), long)).toMatchObject({ status: 201 });
});

test('addresses take turns, and so do the players behind one', async () => {
  const queue = new FairQueue(1);
  const order: string[] = [];
  const jobs = 'a1 a1 a1 a1 a2 b3 b3'.split(' ');
  await Promise.all(
    jobs.map((job) => queue.run({ address: job[0], player: job[1] }, async () => order.push(job))),
  );
  expect(order.join(' ')).toBe('a1 a1 b3 a2 b3 a1 a1');
});
