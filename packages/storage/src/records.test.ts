import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { failure, openRaw, RECORD, RUN } from './database.fixture.js';
import { openStorage } from './index.js';
import { retainedIds } from './record-retention.js';

const DAY_MS = 86_400_000;
const recorded = (seed: number) => ({ ...RECORD, seed });
const backupOf = (scores: object[]) => {
  const empty = { settings: {}, progress: [], levels: [], saves: [] };
  return new Blob([
    JSON.stringify({ format: 'lilypad-arcade-backup', version: 3, ...empty, scores }),
  ]);
};
/** Runs that get worse and worse. */
const declining = (count: number) =>
  Array.from({ length: count }, (_, date) => {
    return { ...RUN, id: `${date}`, date, score: 100 - date, record: recorded(date) };
  });
const listed = async ({ records }) =>
  (await records.list('frogs')).map(Number).sort((first, second) => first - second);
const KEPT_OF_20 = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 15, 16, 17, 18, 19];

test('the best ten and the latest five keep their records, and every run its score', async () => {
  const storage = await openStorage();
  await storage.scores.add({
    ...RUN,
    game: 'toads',
    id: 'a',
    record: { ...RECORD, game: 'toads' },
  });
  for (const run of declining(20)) await storage.scores.add(run);
  expect(await listed(storage)).toEqual(KEPT_OF_20);
  expect(await storage.records.list('toads')).toEqual(['a']);
  expect(await storage.records.get('3')).toEqual(recorded(3));
  expect(await storage.records.get('12')).toBeUndefined();
  expect(await storage.scores.get('12')).toEqual({ ...RUN, id: '12', date: 12, score: 88 });
});

test('years of dailies stay within bounds, and push out no record of a main table', async () => {
  const storage = await openStorage();
  const dailies = Array.from({ length: 1100 }, (_, day) => {
    const date = (day + 1) * DAY_MS;
    const mode = `calm:daily:${new Date(date).toISOString().slice(0, 10)}`;
    return { ...RUN, id: `${1000 + day}`, mode, date, score: 999, record: RECORD };
  });
  await storage.backup.import(backupOf([...declining(10), ...dailies]));
  const ids = await listed(storage);
  expect([ids.length, ids[9], ids[10], ids.at(-1)]).toEqual([200, 9, 1910, 2099]);
});

test('offering the runs that were left out again changes nothing', () => {
  const run = fc.record({
    mode: fc.constantFrom('calm', 'wild', 'calm:daily:2027-03-14', 'calm:daily:2027-03-15'),
    score: fc.nat(20),
    date: fc.nat(20),
    size: fc.constantFrom(10, 300_000, 3_000_000),
    offeredAgain: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(run, { maxLength: 80, size: 'max' }), (given) => {
      const runs = given.map((each, index) => ({ ...each, id: `${index}` }));
      const kept = retainedIds(runs);
      const sizes = runs.map(({ id, size }) => (kept.has(id) ? size : 0));
      expect(sizes.reduce((sum, size) => sum + size, 0)).toBeLessThanOrEqual(8_000_000);
      expect(retainedIds(runs.filter((each) => each.offeredAgain || kept.has(each.id)))).toEqual(
        kept,
      );
    }),
    { seed: 1 },
  );
});

test.each([
  ['a rename keeps it', { name: 'Bo' }, 1],
  ['a better score replaces it', { score: 101, record: recorded(2) }, 2],
  ['a better score without one removes it', { score: 101 }, undefined],
  ['a worse score leaves it', { score: 99, record: recorded(2) }, 1],
])("a run's record: %s, also in an import", async (_, changes, seed) => {
  const run = { ...RUN, id: 'a', date: 1 };
  const [here, there] = [await openStorage(), await openStorage({ name: 'there' })];
  for (const { scores } of [here, there]) await scores.add({ ...run, record: recorded(1) });
  await here.scores.add({ ...run, ...changes });
  await there.backup.import(backupOf([{ ...run, ...changes }]));
  for (const { records } of [here, there]) expect((await records.get('a'))?.seed).toBe(seed);
});

test.each([
  ['damaged', { ...RECORD, commands: 7 }],
  ['of another game', { ...RECORD, game: 'toads' }],
  ['too large', { ...RECORD, commands: 'a'.repeat(8_000_001) }],
  ['too deep', { ...RECORD, options: { a: JSON.parse('['.repeat(300) + ']'.repeat(300)) } }],
])('a record that is %s is left out, and the score kept', async (_, record) => {
  const { scores, records } = await openStorage();
  const id = await scores.add({ ...RUN, record });
  expect([await scores.get(id), await records.list('frogs')]).toMatchObject([RUN, []]);
});

test('a disk with no room for the record still takes the score', async () => {
  const { scores, records } = await openStorage();
  // oxlint-disable-next-line typescript/unbound-method -- It is only called with its own `this`.
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value) {
    if (this.name === 'records') throw new DOMException('No room', 'QuotaExceededError');
    return put.call(this, value);
  });
  const id = await scores.add({ ...RUN, record: RECORD });
  expect([await scores.get(id), await records.list('frogs')]).toMatchObject([RUN, []]);
});

test('an import prunes as play does, and a second adds nothing', async () => {
  const storage = await openStorage();
  const file = backupOf(declining(20));
  expect(await storage.backup.import(file)).toMatchObject({ scores: 20, records: 15 });
  expect(await storage.backup.import(file)).toMatchObject({ scores: 0, records: 0 });
  expect(await listed(storage)).toEqual(KEPT_OF_20);
  await expect(
    storage.backup.import(backupOf([{ ...declining(1)[0], record: {} }])),
  ).rejects.toMatchObject(failure('invalid', 'score 1: "record" must be'));
});

test('an export leaves out the least wanted records rather than be too large, and counts them', async () => {
  const { backup } = await openStorage();
  const commands = 'a'.repeat(3_900_000);
  const scores = 'abcdefg'.split('').flatMap((game) =>
    [1, 2].map((score) => {
      return {
        ...RUN,
        game,
        id: game + score,
        date: 1,
        score,
        record: { ...RECORD, game, commands },
      };
    }),
  );
  const file = await backup.export({ scores, saves: [] });
  const bare = JSON.parse(await file.text()).scores.filter(({ record }) => !record);
  expect(file.size).toBeLessThanOrEqual(50_000_000);
  expect(bare).toMatchObject([{ score: 1 }, { score: 1 }]);
  expect(file.omittedRecords).toBe(2);
  expect((await backup.export({ scores: scores.slice(2), saves: [] })).omittedRecords).toBe(0);
});

test('a damaged record is skipped, also in an export', async () => {
  const storage = await openStorage();
  await storage.scores.add({ ...RUN, id: 'a', record: RECORD });
  const raw = await openRaw();
  await raw.put('records', { ...(await raw.get('records', 'a')), record: 'lost' });
  expect(await storage.records.get('a')).toBeUndefined();
  expect(await (await storage.backup.export()).text()).not.toContain('record');
});
