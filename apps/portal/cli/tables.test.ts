import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { call, emptyFolder, emptyLocation, newPost, start, TABLE } from './command.fixture.js';

test('scores go in the data folder, and a damaged file there is left alone', async () => {
  const home = emptyFolder();
  const first = await start([], { home });
  const file = /Shared scores are kept in (.*)/.exec(first.printed.stdout)![1];
  expect([file.startsWith(home), existsSync(file)]).toEqual([true, true]);
  expect(await first.get('info')).toEqual({ sharedScores: true });
  const { body } = await first.post(newPost(1));
  await first.stop();
  expect((await call(['list'], { home })).stdout).toContain(body.id);

  const damage = 'This is not a database. '.repeat(100);
  writeFileSync(file, damage);
  const second = await start([], { home });
  expect(await second.get('info')).toEqual({ sharedScores: false });
  expect(await (await fetch(second.address)).text()).toContain('arcade-server');
  expect(await second.stop()).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Shared scores are off'),
    stderr: expect.stringContaining(`Cannot open ${file}.`),
  });
  expect(await call(['--port', '0', '--database', file])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^Cannot open .*not a database\n$/),
  });
  expect(readFileSync(file, 'utf8')).toBe(damage);
});

test('--no-shared-scores opens no database, and tells a post to come back later', async () => {
  const home = emptyFolder();
  const env = { LILYPAD_DATABASE: 'named.sqlite' };
  const server = await start(['--no-shared-scores'], { home, env });
  expect(await server.get('info')).toEqual({ sharedScores: false });
  expect((await server.send('health')).status).toBe(200);
  expect((await server.post(newPost(1))).status).toBe(503);
  await server.stop();
  expect(readdirSync(home)).toEqual([]);
});

test('two instances share the database that the environment names', async () => {
  const env = { LILYPAD_DATABASE: await emptyLocation() };
  const [one, two] = await Promise.all([start([], { env }), start([], { env })]);
  const { body } = await one.post(newPost(1));
  expect(await two.get(TABLE)).toMatchObject({ entries: [{ id: body.id }] });
  for (const server of [one, two]) expect((await server.stop()).stdout).not.toContain('@');
});

test('only allowed origins may post, and a proxy is believed only when trusted', async () => {
  const open = await start(['--allow-origin', 'https://games.example/', '--trust-proxy', '1']);
  const closed = await start([]);
  const proxied = { origin: 'https://arcade.example', 'x-forwarded-host': 'arcade.example' };
  for (const [seed, headers] of [{ origin: 'https://games.example' }, proxied].entries()) {
    expect((await open.post(newPost(seed), headers)).status).toBe(201);
    expect((await closed.post(newPost(seed), headers)).status).toBe(403);
  }
  expect((await open.post(newPost(2), { origin: 'https://other.example' })).status).toBe(403);
  await Promise.all([open.stop(), closed.stop()]);
});

test('no message shows a password', async () => {
  // A socket folder of our own, where nothing listens.
  const nowhere = encodeURIComponent(emptyFolder());
  for (const [args, message] of [
    [['--database', `postgres://me:sesame@${nowhere}/scores`], 'Cannot open postgres://%2F'],
    [['list', '--database', `postgres://${nowhere}/a?password=x@sesame`], 'Cannot open postgres'],
    [['--database', 'postgress://me:sesame@place/scores'], 'begins with postgres://'],
    [['--database', 'host=place password=sesame'], 'begins with postgres://'],
    [['postgres://me:sesame@place/scores'], 'Unknown command'],
    [['export', 'postgres://me:sesame@place/scores'], 'goes after --database'],
  ] as const) {
    const { status, stdout, stderr } = await call([...args]);
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
    expect(stdout + stderr).not.toContain('sesame');
  }
});
