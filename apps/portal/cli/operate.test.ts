import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call, emptyFolder, emptyLocation, newPost, start, TABLE } from './command.fixture.js';

async function operate(database: string, ...args: string[]) {
  const { status, stdout, stderr } = await call([...args, '--database', database]);
  expect([status, stderr]).toEqual([0, '']);
  return stdout;
}

test('entries move from SQLite to the database under test and back, whole', async () => {
  const folder = emptyFolder();
  const [first, last, out, back] = ['a.db', 'b.db', 'out', 'back'].map((name) =>
    join(folder, name),
  );
  const other = await emptyLocation();
  const posts = ['Zoë 👩‍🚀', '"=1+1\\', 'שרה'].map((name, seed) => newPost(seed, name));
  const seenBy = (server: typeof before) =>
    Promise.all(posts.map(({ key }) => server.get(TABLE, key)));
  const before = await start(['--database', first]);
  for (const post of posts) expect((await before.post(post)).status).toBe(201);

  expect(await operate(first, 'export', out)).toContain('Exported 3 entries');
  expect(await operate(other, 'import', out)).toMatch(/Added 3 entries .* skipped 0/);
  expect(await operate(other, 'import', out)).toMatch(/Added 0 entries .* skipped 3/);
  const after = await start(['--database', other]);
  expect(await seenBy(after)).toEqual(await seenBy(before));
  expect((await after.post(posts[0])).status).toBe(200);
  expect((await after.post({ ...posts[0], key: posts[1].key })).body.code).toBe('copy');

  await operate(other, 'export', back);
  await operate(last, 'import', back);
  await operate(last, 'export', `${back}-again`);
  expect(readFileSync(`${back}-again`, 'utf8')).toBe(readFileSync(out, 'utf8'));
  expect(await call(['export', out, '--database', last])).toMatchObject({
    status: 1,
    stderr: `Cannot export to ${out}. It exists: choose another name.\n`,
  });
  await Promise.all([before.stop(), after.stop()]);
});

test('entries are listed and removed while the server runs', async () => {
  const database = await emptyLocation();
  const server = await start(['--database', database]);
  const rude = newPost(1, 'Rude');
  const posts = [
    newPost(0, 'Kind'),
    rude,
    ...[2, 3].map((seed) => ({ ...rude, record: newPost(seed).record })),
  ];
  const ids: string[] = [];
  for (const post of posts) ids.push((await server.post(post)).body.id);

  expect((await operate(database, 'list', '--name', 'RUD', '--limit', '1')).split('\n')).toEqual([
    expect.stringMatching(/^ID .* NAME$/),
    expect.stringMatching(`^${ids[3]} .* frogger-simple .* Rude$`),
    'These are the latest 1 of 3. --limit shows more.',
    '',
  ]);
  expect(await call(['remove', ids[0], 'mistyped', '--database', database])).toMatchObject({
    status: 1,
    stderr: 'There is no entry "mistyped". Nothing was removed.\n',
  });
  expect(await operate(database, 'remove', ids[1])).toContain('Removed 1 entry');
  expect(await operate(database, 'remove', '--player', ids[2])).toContain('Removed 2 entries');
  expect(await server.get(TABLE)).toMatchObject({ entries: [{ name: 'Kind' }] });
  await server.stop();
});

test('a mistyped file is not taken for empty tables', async () => {
  const home = emptyFolder();
  expect(await call(['export', 'out', '--database', 'mistyped.db'], { home })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('There is no such file'),
  });
  expect(readdirSync(home)).toEqual([]);
});
