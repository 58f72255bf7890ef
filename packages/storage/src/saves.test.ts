import { expect, test, vi } from 'vitest';
import { failure, openRaw, RUN } from './database.fixture.js';
import { openStorage, type SavedRun } from './index.js';

const SAVE: SavedRun = {
  id: 'a',
  game: 'frogs',
  mode: 'calm',
  seed: 7,
  level: 2,
  score: 50,
  lives: 0,
  kind: 'daily',
  day: '2027-03-14',
  slowed: false,
  date: 1,
  snapshot: { tick: 9 },
};

test("lists a game's saves newest first, one for each run", async () => {
  const { saves } = await openStorage();
  for (const change of [
    {},
    { id: 'b', date: 2 },
    { id: 'c', game: 'bricks' },
    { id: 'd' },
    { score: 60 },
  ])
    await saves.put({ ...SAVE, ...change });
  await saves.delete('d');
  expect(await saves.list('frogs')).toEqual([
    { ...SAVE, id: 'b', date: 2 },
    { ...SAVE, score: 60 },
  ]);
});

test('a damaged record is skipped, but not one that only lacks its snapshot', async () => {
  const { saves } = await openStorage();
  const raw = await openRaw();
  const { snapshot: _, ...bare } = SAVE;
  await raw.put('saves', bare);
  await raw.put('saves', { ...SAVE, id: 'b', lives: -1 });
  expect(await saves.list('frogs')).toEqual([bare]);
});

test('the save of a run that has scored is cleared', async () => {
  const { saves, scores } = await openStorage();
  await scores.add({ ...RUN, id: SAVE.id });
  await saves.put(SAVE);
  expect(await saves.list('frogs')).toEqual([]);
  expect(await (await openRaw()).count('saves')).toBe(0);
});

test.each([
  [{ score: 49, tick: 999 }, 1],
  [{ score: 50, tick: 8 }, 1],
  [{ score: 50, tick: 9 }, 0],
])('but not if it is further than that end: %j', async (end, left) => {
  const { saves, scores } = await openStorage();
  await scores.add({ ...RUN, id: SAVE.id, ...end });
  await saves.put({ ...SAVE, tick: 9, revision: 'other tab' });
  expect(await saves.list('frogs')).toHaveLength(left);
});

test('revisions of a run stand side by side until superseded, and the furthest is listed', async () => {
  const { saves, scores } = await openStorage();
  const listed = async () =>
    (await saves.list('frogs')).map(({ id, revision, supersedes }) => [id, revision, supersedes]);
  await saves.put({ ...SAVE, revision: 'start' });
  await saves.put({ ...SAVE, revision: 'far', score: 390, tick: 5, supersedes: ['start'] });
  await saves.put({ ...SAVE, revision: 'long', tick: 900, supersedes: ['start'] });
  expect(await listed()).toEqual([['a', 'far', ['long']]]);
  await scores.add({ ...RUN, id: 'a' });
  await saves.delete('a', ['long']);
  expect(await listed()).toEqual([['a', 'far', undefined]]);
  await saves.delete('a');
  expect(await listed()).toEqual([]);
});

test('a long record comes back whole, after growing, going back, or losing its parts', async () => {
  const [own, other] = [await openStorage(), await openStorage()];
  const digits = Array.from({ length: 5000 }, (_, index) => index).join('');
  const putAndGet = async (commands: string) => {
    await own.saves.put({ ...SAVE, record: { ticks: 1, commands } });
    expect((await other.saves.list('frogs'))[0].record).toEqual({ ticks: 1, commands });
  };
  for (const length of [10, 4096, 9000]) await putAndGet(digits.slice(0, length));
  await putAndGet(digits.slice(0, 3000) + digits);
  await other.saves.delete('a');
  expect(await (await openRaw()).count('save-parts')).toBe(0);
  await putAndGet(`${digits.slice(0, 3000)}${digits}!`);

  await (await openRaw()).clear('save-parts');
  expect(await other.saves.list('frogs')).toEqual([{ ...SAVE, record: undefined }]);
});

test('a save and a new score are committed before the call returns', async () => {
  const { saves, scores } = await openStorage();
  const commit = vi.spyOn(IDBTransaction.prototype, 'commit');
  const writes = [saves.put(SAVE), scores.add(RUN)];
  expect(commit).toHaveBeenCalledTimes(2);
  await Promise.all(writes);
});

test('a bad save is refused by the name of its field', async () => {
  const { saves } = await openStorage();
  await expect(saves.put({ ...SAVE, day: 'today' })).rejects.toMatchObject(
    failure('invalid', '"day"'),
  );
});

test('a connection hears of the writes of others, even of one that is closing', async () => {
  const [own, other] = [
    await openStorage({ name: 'shared' }),
    await openStorage({ name: 'shared' }),
  ];
  const heard: string[] = [];
  own.onChange((store) => heard.push(store));
  await own.scores.add(RUN);
  await other.settings.get();
  await expect(other.progress.reach('frogs', 0)).rejects.toThrow('"level"');
  const saving = other.saves.put(SAVE);
  other.close();
  await saving;
  await vi.waitFor(() => expect(heard).toEqual(['saves']));
  own.close();
});
