import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { failure, openRaw, RUN } from './database.fixture.js';
import { openStorage, type ArcadeStorage } from './index.js';
import { MIGRATIONS } from './migrations.js';

const fixture = (name: string) =>
  readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8');
const TEXT = fixture('backup-v1');
/** What today's format adds to an older backup. */
const UPGRADE = { version: 4, sets: [], standings: [] };
/** What is exported after importing that file. */
const BACKUP = { ...JSON.parse(TEXT), ...UPGRADE, saves: [] };
const EMPTY = { ...BACKUP, settings: {}, progress: [], levels: [], scores: [] };
const NOTHING = {
  scores: 0,
  updatedScores: 0,
  records: 0,
  levels: 0,
  sets: 0,
  standings: 0,
  settings: 0,
  progress: 0,
  saves: 0,
  skippedSettings: {},
};

const changed = (changes: object) => JSON.stringify({ ...BACKUP, ...changes });
const contents = async ({ backup }: ArcadeStorage) =>
  JSON.parse(await (await backup.export()).text());

const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const named = (name: string) => changed({ scores: [{ ...BACKUP.scores[0], name }] });

test.each([
  ['as it is', TEXT],
  ['in UTF-16 LE', utf16(TEXT)],
  ['in UTF-16 BE', utf16(TEXT).swap16()],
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

test.each(['Zoë 🐸', 'Zo\uFFFD', '"[{\\'])('the name %s arrives as it is', async (name) => {
  for (const file of [named(name), utf16(named(name))]) {
    const storage = await openStorage();
    await storage.erase();
    await storage.backup.import(new Blob([file]));
    expect((await contents(storage)).scores).toMatchObject([{ name }]);
  }
});

test.each([
  ['', { code: 'empty' }],
  ['words', { code: 'not-json' }],
  ['{}', { code: 'not-a-backup' }],
  [TEXT.slice(0, -50), { code: 'cut-off' }],
  [TEXT.replace(',', ';'), { code: 'bad-json' }],
  [Buffer.from(TEXT, 'latin1'), { code: 'not-utf-8' }],
  ['['.repeat(201), { code: 'too-deep', limit: 200 }],
  [changed({ scores: [{}] }), { code: 'bad-entry' }],
  [changed({ version: 5 }), { code: 'newer-backup', version: 5, limit: 4 }],
])('refusal %# names its fault, to be put into words', async (file, fault) => {
  const { backup } = await openStorage();
  await expect(backup.import(new Blob([file]))).rejects.toMatchObject({ fault });
});

test("a refusal holds no exception's text", async () => {
  const { backup } = await openStorage();
  await expect(backup.import(new Blob([TEXT.replace(',', ';')]))).rejects.toThrow(
    /^The backup is damaged: .* other text in it\.$/,
  );
  const gone = new Blob([TEXT]);
  gone.arrayBuffer = () => Promise.reject(new DOMException('Lost', 'NotReadableError'));
  await expect(backup.import(gone)).rejects.toThrow(
    /^The file cannot be read\. It may have been moved or changed\.$/,
  );
});

/** Makes a database just as an arcade of that version left it. */
async function installDatabase(version: number) {
  const database = JSON.parse(fixture(`database-v${version}`));
  const raw = await openDB('lilypad-arcade', version, {
    upgrade(upgrading, _old, _new, transaction) {
      for (const migrate of MIGRATIONS.slice(0, version))
        migrate(upgrading as never, transaction as never);
    },
  });
  for (const store of raw.objectStoreNames) {
    const keyed = !Array.isArray(database[store]);
    for (const [key, value] of Object.entries(database[store]))
      await raw.put(store, value, keyed ? key : undefined);
  }
  raw.close();
  return database;
}

test('a version 1 database opens whole, and can all be erased', async () => {
  const { saves } = await installDatabase(1);
  const storage = await openStorage();
  expect(await contents(storage)).toEqual({ ...BACKUP, saves });
  for (const save of saves) expect(await storage.saves.list(save.game)).toEqual([save]);

  await storage.erase();
  const raw = await openRaw();
  for (const store of raw.objectStoreNames) expect(await raw.count(store)).toBe(0);
});

test('a version 2 database opens whole, and its backup imports, once', async () => {
  await installDatabase(2);
  const text = fixture('backup-v2');
  const storage = await openStorage();
  expect(await contents(storage)).toEqual({ ...JSON.parse(text), ...UPGRADE });

  await storage.erase();
  expect(await (await openRaw()).count('save-parts')).toBe(0);
  expect(await storage.backup.import(new Blob([text]))).toMatchObject({ saves: 1 });
  expect(await storage.backup.import(new Blob([text]))).toEqual(NOTHING);
  expect(await contents(storage)).toEqual({ ...JSON.parse(text), ...UPGRADE });
});

test('a version 3 database opens whole, and its backup has the records but no key or outbox', async () => {
  const { servers, outbox } = await installDatabase(3);
  const [{ server, id, record }] = outbox;
  const text = fixture('backup-v3');
  const storage = await openStorage();
  expect(await storage.servers.get(server)).toEqual(servers[server]);
  expect(await storage.outbox.list(server)).toMatchObject([{ id, record }]);
  expect(await contents(storage)).toEqual({ ...JSON.parse(text), ...UPGRADE });

  await storage.erase();
  const raw = await openRaw();
  for (const store of raw.objectStoreNames)
    expect(await raw.count(store)).toBe(store === 'servers' ? 1 : 0);
  expect(await storage.servers.get(server)).toEqual({ ...servers[server], agreed: false });
  expect(await storage.backup.import(new Blob([text]))).toMatchObject({ records: 1 });
  expect(await storage.backup.import(new Blob([text]))).toEqual(NOTHING);
  expect(await storage.records.get(id)).toEqual(record);
});

test('a version 4 database opens whole, and its backup brings back every set, once', async () => {
  await installDatabase(4);
  const text = fixture('backup-v4');
  const storage = await openStorage();
  expect(await contents(storage)).toEqual(JSON.parse(text));

  await storage.erase();
  const raw = await openRaw();
  for (const store of raw.objectStoreNames) expect(await raw.count(store)).toBe(0);
  expect(await storage.backup.import(new Blob([text]))).toEqual({
    ...NOTHING,
    sets: 1,
    standings: 2,
    levels: 3,
    saves: 1,
  });
  expect(await storage.backup.import(new Blob([text]))).toEqual(NOTHING);
  expect(await contents(storage)).toEqual(JSON.parse(text));
});

test.each([5, 6])('a version %i database opens whole, with its packed runs', async (version) => {
  const database = await installDatabase(version);
  const [{ game, mode, scores: packed }] = database['score-packs'];
  const storage = await openStorage();
  expect(await storage.scores.count(game, mode)).toBe(22);
  expect(await storage.scores.top(game, mode, 2)).toEqual(packed);
  expect((await contents(storage)).scores).toHaveLength(22);
});

test.each([1, 2, 3])("a version %i database's levels are the player's own set", async (version) => {
  const { levels } = await installDatabase(version);
  const storage = await openStorage();
  await storage.sets.add({ game: 'arkanoid', name: 'Pond' }, [{ name: 'Other', layout: 'R' }]);
  expect(levels).not.toEqual([]);
  expect(await storage.levels.list('arkanoid')).toEqual(levels);
});

test('a set that was imported here too is merged, and each higher number wins', async () => {
  const text = fixture('backup-v4');
  const {
    sets: [{ source }],
    levels: [, { name, author, layout, bonuses }],
  } = JSON.parse(text);
  const { sets, backup } = await openStorage();
  const { id } = await sets.add({ game: 'arkanoid', name: 'Mine', source }, [
    { name, author, layout, bonuses },
  ]);
  await sets.raise('arkanoid', id, { best: 9000 });
  expect(await backup.import(new Blob([text]))).toMatchObject({ sets: 0, levels: 2, saves: 1 });
  expect(await sets.contents('arkanoid')).toMatchObject([
    { best: 60, levels: [{ name: 'Gate' }] },
    {
      id,
      set: { name: 'Mine' },
      best: 9000,
      cleared: 1,
      levels: [{ name }, { name: 'Fuse' }],
      saves: [{ set: id }],
    },
  ]);
});

test("a set whose id is another game's here gets a new one", async () => {
  const { sets, backup } = await openStorage();
  await sets.add({ id: 'set-1', game: 'frogs', name: 'Roads' }, []);
  await backup.import(new Blob([fixture('backup-v4')]));
  expect(await sets.list('frogs')).toMatchObject([{ id: 'set-1', name: 'Roads' }]);
  expect((await sets.contents('arkanoid'))[1]).toMatchObject({ best: 480, levels: { length: 2 } });
});

test('what belongs to a deleted set stays out of an export, so that it imports', async () => {
  const storage = await openStorage();
  const { levels, saves } = JSON.parse(fixture('backup-v4'));
  await storage.saves.put(saves[0]);
  const file = await storage.backup.export({ scores: [], saves: [], levels });
  expect(await storage.backup.import(file)).toEqual({ ...NOTHING, levels: 1 });
});

test.each([
  ['is behind', 'saves', -10, 1],
  ['has come further', 'saves', 10, 0],
  ['has ended', 'scores', 0, 0],
])('where the same run %s here, the further one stands', async (_, store, lead, saves) => {
  const text = fixture('backup-v2');
  const [save] = JSON.parse(text).saves;
  const storage = await openStorage();
  const here = { ...save, score: save.score + lead };
  await (store === 'saves' ? storage.saves.put(here) : storage.scores.add({ ...here, name: '' }));
  expect(await storage.backup.import(new Blob([text]))).toMatchObject({ saves });
  expect((await storage.saves.list(save.game)).map(({ score }) => score)).toEqual(
    store === 'saves' ? [Math.max(save.score, here.score)] : [],
  );
});

test("skipped controls can be taken, and leave other games' alone", async () => {
  const { settings, backup } = await openStorage();
  const own = { keys: { fire: ['KeyU'] }, buttons: {} };
  await settings.set({ bindings: { arkanoid: own, frogs: own } });
  await settings.set((await backup.import(new Blob([TEXT]))).skippedSettings);
  expect((await settings.get()).bindings).toEqual({ frogs: own, ...BACKUP.settings.bindings });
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
    records: 0,
    levels: 1,
    sets: 0,
    standings: 0,
    settings: 10,
    progress: 0,
    saves: 0,
    skippedSettings: { musicVolume: 35 },
  });
  expect(await contents(storage)).toMatchObject({
    settings: { musicVolume: 5, bindings: { ...bindings, ...BACKUP.settings.bindings } },
    progress: [{ level: 9 }],
    scores: [{ name: 'Mine', score: 999 }, { score: 40 }, { score: 2350 }],
  });
});

test('a better score from a backup brings its own name', async () => {
  const { scores, backup } = await openStorage();
  await scores.add({ ...BACKUP.scores[0], name: 'Mine', score: 1 });
  await backup.import(new Blob([TEXT]));
  expect((await scores.top('frogger-simple', 'standard', 1))[0]).toEqual(BACKUP.scores[0]);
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
  ['not JSON', 'Level: Gate', 'invalid', 'not an arcade backup'],
  ['other JSON', 'null', 'invalid', 'not an arcade backup'],
  ['cut off', TEXT.slice(0, -40), 'invalid', 'cut off'],
  [
    'cut off in a character',
    Buffer.from(`${TEXT.slice(0, 60)}ë`).subarray(0, -1),
    'invalid',
    'cut off',
  ],
  ['in Windows-1252', Buffer.from(named('Zoë'), 'latin1'), 'invalid', 'Windows-1252'],
  ['wrong in a huge name', named('🐸'.repeat(12_000_000)), 'invalid', '🐸🐸…'],
  ['too deep', '['.repeat(201), 'invalid', 'nested over 200 deep'],
  ['of too many values', `[${'0,'.repeat(5_000_000)}0]`, 'invalid', '5,000,000 values'],
  ['too new', changed({ version: 5, scores: {} }), 'too-new', 'version 5'],
  ['too large', TEXT.padEnd(50_000_001), 'invalid', 'the limit is 50 MB'],
  ['without its scores', changed({ scores: undefined }), 'invalid', '"scores" must be a list'],
  ['wrong in a run', changed({ saves: [{}] }), 'invalid', 'unfinished run 1: "id"'],
  ['wrong in a set', changed({ sets: [{ id: 'own' }] }), 'invalid', 'set 1: "id"'],
  [
    'without the set of a level',
    changed({ levels: [{ ...BACKUP.levels[0], set: 'lost' }] }),
    'invalid',
    'level 1: "set"',
  ],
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

test('thousands of scores leave as they came, and a fault among them is found by its number', async () => {
  const scores = Array.from({ length: 4001 }, (_, date) => ({ ...RUN, id: `${date}`, date }));
  const storage = await openStorage();
  await expect(
    storage.backup.import(new Blob([changed({ scores: [...scores, {}] })])),
  ).rejects.toMatchObject(failure('invalid', 'score 4002:'));
  await storage.backup.import(new Blob([changed({ scores })]));
  const exported: typeof scores = (await contents(storage)).scores;
  expect(exported.sort((first, second) => first.date - second.date)).toEqual(scores);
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

test.each([
  ['too-deep', JSON.parse('['.repeat(200) + ']'.repeat(200))],
  ['too-many-values', Array<number>(5_000_000).fill(0)],
])('an export that an import would refuse as %s is not made', async (code, snapshot) => {
  const [save] = JSON.parse(fixture('backup-v2')).saves;
  const { backup } = await openStorage();
  await expect(backup.export({ scores: [], saves: [{ ...save, snapshot }] })).rejects.toMatchObject(
    {
      fault: { code },
    },
  );
});
