import { expect, test, vi } from 'vitest';
import { failure, openRaw, RECORD } from './database.fixture.js';
import { openStorage, OWN_SET } from './index.js';

const GAME = 'bricks';
const level = (name: string) => ({ name, author: 'Ann', layout: 'RR', bonuses: '.E' });
const named = (name: string, more = {}) => ({ id: name, game: GAME, name, ...more });
const OWN_LEVEL = { id: 'mine', game: GAME, name: 'Mine', layout: 'R', position: 0 };
const save = (id: string, set?: string) =>
  ({
    id,
    game: GAME,
    set,
    mode: '',
    seed: 1,
    level: 1,
    score: 5,
    lives: 3,
    kind: 'unranked',
    slowed: false,
    date: 1,
    snapshot: {},
    record: { ...RECORD, commands: 'x'.repeat(5000) },
  }) as const;

test("sets are listed by name, and each one's levels and saves apart from the rest", async () => {
  const { sets, levels, saves } = await openStorage();
  await levels.put([OWN_LEVEL]);
  await sets.add(named('Pond 10'), [level('b'), level('a')]);
  await sets.add(named('Pond 9'), [level('c')]);
  await sets.add(named('Roads', { game: 'frogs' }), [level('d')]);
  await Promise.all([saves.put(save('usual')), saves.put(save('of a set', 'Pond 9'))]);
  await sets.rename('Pond 9', 'pond 2');

  expect(await sets.list(GAME)).toMatchObject([{ name: 'pond 2' }, { name: 'Pond 10' }]);
  expect(await sets.get(GAME, 'Roads')).toBeUndefined();
  expect(await levels.list(GAME)).toEqual([OWN_LEVEL]);
  expect(await levels.list(GAME, 'Pond 10')).toMatchObject([level('b'), level('a')]);
  expect(await saves.list(GAME)).toMatchObject([{ id: 'usual' }]);
  expect(await saves.list(GAME, 'Pond 9')).toMatchObject([{ id: 'of a set' }]);
  expect(await sets.contents(GAME)).toMatchObject([
    { id: OWN_SET, levels: [OWN_LEVEL], saves: [] },
    { id: 'Pond 9', levels: [level('c')], saves: [{ id: 'of a set' }] },
    { id: 'Pond 10', levels: { length: 2 }, saves: [] },
  ]);
});

test('two tabs that add the same source at once make one set', async () => {
  const tabs = [await openStorage(), await openStorage()];
  const [first, second] = await Promise.all(
    tabs.map(({ sets }) => sets.add({ game: GAME, name: 'Pond', source: 'abc' }, [level('a')])),
  );
  expect(second).toEqual(first);
  expect(await (await openRaw()).count('levels')).toBe(1);
});

test('a best score and progress never go back', async () => {
  const { sets } = await openStorage();
  await sets.raise(GAME, OWN_SET, { best: 50, cleared: 1 });
  await sets.raise(GAME, OWN_SET, { best: 20, cleared: 3 });
  await sets.raise(GAME, OWN_SET, { best: 40 });
  expect(await sets.standing(GAME, OWN_SET)).toEqual({ best: 50, cleared: 3 });
});

test("cleared levels add up, and the levels that another device's backup names become this one's", async () => {
  const storage = await openStorage();
  const { sets, saves, backup } = storage;
  const addPond = (device: string, names: string[]) =>
    sets.add(
      named(`Pond ${device}`, { source: 'pond' }),
      names.map((name, index) => ({ ...level(name), id: `${device}-${index}` })),
    );
  await addPond('there', ['a', 'b', 'b', 'new']);
  await sets.raise(GAME, 'Pond there', { clearedLevels: ['there-2'] });
  await sets.raise(GAME, 'Pond there', { clearedLevels: ['there-3'] });
  const place = { inPlay: { id: 'there-1', name: 'b' }, passed: ['there-0', 'gone'] };
  await saves.put({ ...save('run', 'Pond there'), snapshot: place });
  const file = await backup.export();

  await storage.erase();
  await addPond('here', ['a', 'b', 'b']);
  await sets.raise(GAME, 'Pond here', { clearedLevels: ['here-0'] });
  expect(await backup.import(file)).toMatchObject({ sets: 0, levels: 1, standings: 1 });
  expect(await backup.import(file)).toMatchObject({ levels: 0, standings: 0 });
  const { clearedLevels } = await sets.standing(GAME, 'Pond here');
  expect(clearedLevels).toEqual(['here-0', 'here-2', 'there-3']);
  expect(await saves.list(GAME, 'Pond here')).toMatchObject([
    { snapshot: { inPlay: { id: 'here-1', name: 'b' }, passed: ['here-0', 'gone'] } },
  ]);
});

test('a deleted set leaves nothing behind, even of what is written for it later', async () => {
  const { sets, levels, saves } = await openStorage();
  await sets.add(named('Pond'), [level('a')]);
  await sets.raise(GAME, 'Pond', { best: 5 });
  await saves.put(save('run', 'Pond'));
  const stale = await levels.list(GAME, 'Pond');
  await sets.delete('Pond');
  await levels.put(stale);
  expect(await levels.update([], () => stale)).toEqual([]);
  await sets.raise(GAME, 'Pond', { best: 9 });
  await sets.rename('Pond', 'Back');
  const raw = await openRaw();
  for (const store of raw.objectStoreNames)
    expect([store, await raw.count(store)]).toEqual([store, 0]);
});

test('deleting a set leaves the others, and the own set cannot be deleted', async () => {
  const { sets, levels, saves } = await openStorage();
  await levels.put([OWN_LEVEL]);
  for (const name of ['Pond', 'Pond 2']) await sets.add(named(name), [level('a')]);
  await saves.put(save('run', 'Pond 2'));
  await sets.delete('Pond');
  await expect(sets.delete(OWN_SET)).rejects.toMatchObject(failure('invalid', '"id"'));
  expect(await sets.contents(GAME)).toMatchObject([
    { levels: [OWN_LEVEL] },
    { levels: [level('a')], saves: [{ id: 'run' }] },
  ]);
});

test('a set with a bad level, or past a limit, is not added', async () => {
  const { sets } = await openStorage();
  await expect(sets.add(named('Bad'), [level('a'), level('b'.repeat(2001))])).rejects.toMatchObject(
    failure('invalid', '"name"'),
  );
  await expect(
    sets.add(named('Huge'), Array(20_001).fill({ ...level('a'), id: 'a' })),
  ).rejects.toMatchObject(failure('invalid', '20,000 levels'));
  expect(await sets.list(GAME)).toEqual([]);

  const { store } = (await openRaw()).transaction('sets', 'readwrite');
  await Promise.all(
    Array.from({ length: 1000 }, (_, date) => store.put(named(`${date}`, { date }))),
  );
  await expect(sets.add(named('One more'), [])).rejects.toMatchObject(
    failure('invalid', '1,000 sets'),
  );
});

test('other tabs hear of just the stores that were written', async () => {
  const [own, other] = [await openStorage({ name: 'news' }), await openStorage({ name: 'news' })];
  const heard: string[] = [];
  own.onChange((store) => heard.push(store));
  await other.sets.add(named('Pond'), []);
  await other.levels.put([OWN_LEVEL]);
  await other.sets.raise(GAME, 'Pond', { best: 1 });
  await vi.waitFor(() => expect(heard).toEqual(['sets', 'levels', 'levels', 'standings']));
  own.close();
});

test('a backup with an edited set and its original keeps them apart', async () => {
  const [here, there] = [await openStorage({ name: 'here' }), await openStorage({ name: 'there' })];
  const edited = named('Edited', { source: 'abc' });
  for (const { sets } of [here, there]) await sets.add(edited, [level('changed')]);
  await there.sets.add(named('Original', { source: 'abc' }), [level('a')]);
  expect(await here.backup.import(await there.backup.export())).toMatchObject({ sets: 1 });
});
