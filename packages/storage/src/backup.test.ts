import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { failure, openRaw, RUN } from './database.fixture.js';
import { openStorage, type ArcadeStorage } from './index.js';

const fixture = (name: string) =>
  readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8');
const TEXT = fixture('backup-v1');
const BACKUP = JSON.parse(TEXT);
const EMPTY = { ...BACKUP, settings: {}, progress: [], levels: [], scores: [] };
const NOTHING = { scores: 0, updatedScores: 0, levels: 0, settings: 0, progress: 0 };

const changed = (changes: object) => JSON.stringify({ ...BACKUP, ...changes });
const contents = async ({ backup }: ArcadeStorage) =>
  JSON.parse(await (await backup.export()).text());

test.each([
  ['as it is', TEXT],
  ['with a byte order mark and CRLF', `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`],
  ['reformatted', JSON.stringify(Object.fromEntries(Object.entries(BACKUP).reverse()), null, '\t')],
])('a version 1 backup imports %s, and only once', async (_, text) => {
  const storage = await openStorage();
  expect(await storage.backup.import(new Blob([text]))).toEqual({
    ...NOTHING,
    scores: 3,
    levels: 1,
    settings: 11,
    progress: 1,
  });
  expect(await storage.backup.import(new Blob([text]))).toEqual(NOTHING);
  expect(await contents(storage)).toEqual(BACKUP);
});

test('the records of a version 1 database open, and can all be erased', async () => {
  const storage = await openStorage();
  const raw = await openRaw();
  const database = JSON.parse(fixture('database-v1'));
  for (const store of ['scores', 'levels', 'saves'])
    for (const record of database[store]) await raw.put(store, record);
  for (const store of ['settings', 'progress'])
    for (const [key, value] of Object.entries(database[store])) await raw.put(store, value, key);
  expect(await contents(storage)).toEqual(BACKUP);
  for (const save of database.saves) expect(await storage.saves.list(save.game)).toEqual([save]);

  await storage.erase();
  for (const store of raw.objectStoreNames) expect(await raw.count(store)).toBe(0);
});

test('stored settings, the better score and the further progress win', async () => {
  const storage = await openStorage();
  const bindings = { frogs: { keys: { up: ['KeyU'] }, buttons: {} } };
  await storage.settings.set({ musicVolume: 5, bindings });
  await storage.progress.reach('arkanoid', 9);
  await storage.scores.add({ ...BACKUP.scores[0], name: 'Mine', score: 999 });
  await storage.scores.add({ ...BACKUP.scores[1], score: 1 });
  expect(await storage.backup.import(new Blob([TEXT]))).toEqual({
    scores: 1,
    updatedScores: 1,
    levels: 1,
    settings: 10,
    progress: 0,
  });
  expect(await contents(storage)).toMatchObject({
    settings: { musicVolume: 5, bindings: { ...bindings, ...BACKUP.settings.bindings } },
    progress: [{ level: 9 }],
    scores: [{ name: 'Mine', score: 999 }, { score: 40 }, { score: 2350 }],
  });
});

test('another level with the same id is kept beside the stored one, once', async () => {
  const { levels, backup } = await openStorage();
  const mine = { ...BACKUP.levels[0], layout: 'RRR' };
  await levels.put([mine]);
  await backup.import(new Blob([TEXT]));
  await backup.import(new Blob([TEXT]));
  expect(await levels.list('arkanoid')).toMatchObject([mine, { layout: BACKUP.levels[0].layout }]);
});

test.each([
  ['empty', '', 'invalid', 'empty'],
  ['not JSON', 'Level: Gate', 'invalid', 'not a Lilypad Arcade backup'],
  ['other JSON', 'null', 'invalid', 'not a Lilypad Arcade backup'],
  ['cut off', TEXT.slice(0, -40), 'invalid', 'cut off'],
  ['too new', changed({ version: 2, scores: {} }), 'too-new', 'version 2'],
  ['too large', TEXT.padEnd(50_000_001), 'invalid', 'the limit is 50 MB'],
  ['without its scores', changed({ scores: undefined }), 'invalid', '"scores" must be a list'],
  ['wrong in a setting', changed({ settings: { speed: 1 } }), 'invalid', '"speed"'],
  [
    'wrong in a score',
    changed({ scores: [...BACKUP.scores, { ...RUN, id: 'x' }] }),
    'invalid',
    'score 4: "date"',
  ],
  [
    'using an id for two games',
    changed({ scores: [...BACKUP.scores, { ...RUN, id: 'run-1', date: 1 }] }),
    'invalid',
    'score 4: "id"',
  ],
])('a file that is %s is refused, and changes nothing', async (_, text, reason, words) => {
  const storage = await openStorage();
  await expect(storage.backup.import(new Blob([text]))).rejects.toMatchObject(
    failure(reason, words),
  );
  expect(await contents(storage)).toEqual(EMPTY);
});

test('damaged records are left out, so that the export imports', async () => {
  const storage = await openStorage();
  await storage.backup.import(new Blob([TEXT]));
  const raw = await openRaw();
  await raw.put('scores', { id: 'bad', score: NaN });
  await raw.put('levels', { id: 'bad' });
  await raw.put('settings', 'loud', 'muted');
  await raw.put('progress', 3, 42);
  const { backup } = await openStorage({ name: 'other' });
  expect(await backup.import(await storage.backup.export())).toEqual({
    ...NOTHING,
    scores: 3,
    levels: 1,
    settings: 10,
    progress: 1,
  });
});
