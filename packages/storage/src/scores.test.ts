import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { failure, openRaw, RUN } from './database.fixture.js';
import { openStorage } from './index.js';

test('a run gets an id and a date, and is there after reopening', async () => {
  vi.spyOn(Date, 'now').mockReturnValue(1234);
  const storage = await openStorage();
  const id = await storage.scores.add(RUN);
  storage.close();
  const { scores } = await openStorage();
  expect(await scores.top('frogs', 'calm', 5)).toEqual([{ ...RUN, id, date: 1234 }]);
  expect(await scores.add(RUN)).not.toBe(id);
});

test('each game and mode has its own table: best first, the earlier on a tie', async () => {
  let databases = 0;
  const run = fc.record({
    game: fc.constantFrom('frogs', 'frogs-2'),
    mode: fc.constantFrom('', 'calm'),
    score: fc.constantFrom(0, 9, 10, Number.MAX_SAFE_INTEGER),
    date: fc.nat(),
  });
  const someRuns = fc.uniqueArray(run, { selector: ({ date }) => date, size: 'medium' });
  await fc.assert(
    fc.asyncProperty(someRuns, fc.nat(12), async (runs, limit) => {
      const { scores } = await openStorage({ name: `table-${databases++}` });
      for (const each of runs) await scores.add({ ...RUN, ...each });
      const expected = runs
        .filter(({ game, mode }) => game === 'frogs' && mode === '')
        .sort((first, second) => second.score - first.score || first.date - second.date);
      expect(await scores.top('frogs', '', limit)).toMatchObject(expected.slice(0, limit));
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('the top of a long table is found without reading the rest', async () => {
  const { scores } = await openStorage();
  for (let score = 0; score < 200; score++) await scores.add({ ...RUN, score });
  const answers = vi.spyOn(IDBRequest.prototype, 'dispatchEvent');
  expect((await scores.top('frogs', 'calm', 3)).map(({ score }) => score)).toEqual([199, 198, 197]);
  // Four steps of a cursor, and one look for packs.
  expect(answers).toHaveBeenCalledTimes(5);
});

test('adding an id again keeps the better score, the first date and the latest name', async () => {
  const { scores } = await openStorage();
  const again = async (changes: object) => {
    await scores.add({ ...RUN, id: 'a', ...changes });
    return scores.top('frogs', 'calm', 9);
  };
  await again({ name: '', level: 2, date: 5 });
  expect(await again({ score: 50, date: 6 })).toMatchObject([
    { name: 'Ann', score: 100, level: 2, date: 5 },
  ]);
  expect(await again({ name: '', score: 300, level: 4 })).toMatchObject([
    { name: 'Ann', score: 300, level: 4, date: 5 },
  ]);
  await expect(again({ game: 'toads' })).rejects.toMatchObject(
    failure('invalid', '"id" a belongs'),
  );
});

test('the name of a lesser result does not land on the better one', async () => {
  const { scores } = await openStorage();
  await scores.add({ ...RUN, id: 'a', score: 390 });
  await scores.add({ ...RUN, id: 'a', score: 10, name: 'Bo' });
  expect(await scores.top('frogs', 'calm', 9)).toMatchObject([{ name: 'Ann', score: 390 }]);
});

test('two tabs that save at once lose nothing', async () => {
  const [first, second] = await Promise.all([openStorage(), openStorage()]);
  await Promise.all([
    first.scores.add({ ...RUN, id: 'a', name: '', score: 900 }),
    second.scores.add({ ...RUN, id: 'a', name: 'Bo' }),
    second.scores.add(RUN),
  ]);
  expect(await first.scores.top('frogs', 'calm', 9)).toMatchObject([
    { name: 'Bo', score: 900 },
    RUN,
  ]);
});

test('a damaged record hides no other, and unknown fields survive an update', async () => {
  const { scores } = await openStorage();
  const raw = await openRaw();
  await raw.put('scores', { ...RUN, id: 'bad', name: 7, date: 1, negatedScore: -999 });
  await raw.put('scores', { ...RUN, id: 'good', date: 1, negatedScore: -100, medal: 'gold' });
  await scores.add({ ...RUN, id: 'good', score: 200 });
  expect(await scores.top('frogs', 'calm', 1)).toMatchObject([{ id: 'good', score: 200 }]);
  expect(await raw.get('scores', 'good')).toMatchObject({ medal: 'gold' });
});

test.each(['a', 'é'.normalize('NFD'), '蛙', 'நி', '👨‍👩‍👧‍👦'])(
  'a name holds twenty of %s',
  async (letter) => {
    const { scores } = await openStorage();
    const name = letter.repeat(20);
    await scores.add({ ...RUN, name });
    await expect(scores.add({ ...RUN, name: name + letter })).rejects.toMatchObject(
      failure('invalid', '"name" must be text of at most 20 characters'),
    );
    expect(await scores.top('frogs', 'calm', 9)).toMatchObject([{ name }]);
  },
);

test.each([
  [{ score: NaN }, '"score" must be a whole number from 0 to 9007199254740991, not NaN.'],
  [{ score: -1 }, 'not -1.'],
  [{ score: '5' }, 'not "5".'],
  [{ level: 1.5 }, '"level" must be a whole number from 1'],
  [{ date: Infinity }, '"date" must be a whole number'],
  [{ game: '' }, '"game" must be text of 1 to 200 characters'],
  [{ mode: undefined }, '"mode" must be text'],
  [{ name: 'a'.padEnd(5000, '\u0301') }, '640 code units'],
])('bad run %# is refused with its field and range', async (changes: object, words) => {
  const { scores } = await openStorage();
  await expect(scores.add({ ...RUN, ...changes })).rejects.toMatchObject(failure('invalid', words));
});

test('a missing run and a bad limit are refused', async () => {
  const { scores } = await openStorage();
  await expect(scores.add(null as never)).rejects.toMatchObject(failure('invalid', 'an object'));
  await expect(scores.top('frogs', '', -1)).rejects.toMatchObject(failure('invalid', '"limit"'));
});

test("counts a table's runs, and lists the latest first", async () => {
  const { scores } = await openStorage();
  for (const date of [2, 3, 1]) await scores.add({ ...RUN, date });
  await scores.add({ ...RUN, mode: 'calm:slowed' });
  expect(await scores.count('frogs', 'calm')).toBe(3);
  expect(await scores.recent('frogs', 'calm', 2)).toMatchObject([{ date: 3 }, { date: 2 }]);
});

test('a run that ends in two tables stays once, in that of its better score', async () => {
  const { scores } = await openStorage();
  await scores.add({ ...RUN, id: 'run' });
  await scores.add({ ...RUN, id: 'run', mode: 'slowed', score: 200 });
  expect(await scores.top(RUN.game, RUN.mode, 5)).toEqual([]);
  expect(await scores.top(RUN.game, 'slowed', 5)).toMatchObject([{ score: 200 }]);
});

test('every game and table is listed once, whatever its name', async () => {
  let databases = 0;
  const run = fc.record({
    game: fc.constantFrom('frogs', 'frogs-2', 'frogs\0', '蛙'),
    mode: fc.constantFrom('', '\0', 'calm', 'calm:slowed', 'calm-2', '\uffff'),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(run, { size: 'medium' }), async (runs) => {
      const { scores } = await openStorage({ name: `listed-${databases++}` });
      for (const each of runs) await scores.add({ ...RUN, ...each });
      const modes = runs.flatMap(({ game, mode }) => (game === 'frogs' ? [mode] : []));
      expect(await scores.listTables('frogs')).toEqual([...new Set(modes)].sort());
      expect(await scores.listGames()).toEqual([...new Set(runs.map(({ game }) => game))].sort());
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('a listing misses no table after a long one, or among hundreds, and skips a damaged name', async () => {
  const { scores } = await openStorage();
  const short = Array.from({ length: 300 }, (_, day) => `calm:${1000 + day}`);
  const modes = [...Array.from({ length: 200 }, () => 'calm'), ...short];
  await Promise.all(modes.map((mode) => scores.add({ ...RUN, mode })));
  await scores.add({ ...RUN, game: 'frogs\0' });
  const damaged = { ...RUN, id: 'bad', mode: 'x'.repeat(201), date: 1 };
  await (await openRaw()).put('scores', damaged);
  expect(await scores.listTables('frogs')).toEqual(['calm', ...short]);
  expect(await scores.listGames()).toEqual(['frogs', 'frogs\0']);
});

test('a table is read from any place', async () => {
  const { scores } = await openStorage();
  for (const score of [1, 2, 3, 4]) await scores.add({ ...RUN, score });
  expect(await scores.top('frogs', 'calm', 2, 1)).toMatchObject([{ score: 3 }, { score: 2 }]);
  expect(await scores.top('frogs', 'calm', 2, 4)).toEqual([]);
  await expect(scores.top('frogs', 'calm', 2, -1)).rejects.toMatchObject(
    failure('invalid', 'offset'),
  );
});
