import fc from 'fast-check';
import { expect, test } from 'vitest';
import { failure, openRaw, RECORD, RUN } from './database.fixture.js';
import { openStorage, type ArcadeStorage, type Score } from './index.js';

const runs = (count: number, first = 0): Score[] =>
  Array.from({ length: count }, (_, index) => {
    const number = first + index;
    return { ...RUN, id: `run-${number}`, score: (number * 37) % 101, date: (number * 53) % 997 };
  });

const importing = ({ backup }: ArcadeStorage, scores: object[], saves: object[] = []) => {
  const file = {
    format: 'lilypad-arcade-backup',
    version: 3,
    settings: {},
    progress: [],
    levels: [],
  };
  return backup.import(new Blob([JSON.stringify({ ...file, scores, saves })]));
};

const best = (scores: Score[]) => scores.toSorted((a, b) => b.score - a.score || a.date - b.date);

test('a long import writes few rows, and its table reads as if each run had been added', async () => {
  const storage = await openStorage();
  const [played, first, second] = [runs(30), runs(600, 30), runs(300, 500)];
  for (const run of played) await storage.scores.add(run);
  expect(await importing(storage, first)).toMatchObject({ scores: 600 });
  expect(await importing(storage, second)).toMatchObject({ scores: 170, updatedScores: 0 });
  expect(await (await openRaw()).count('scores')).toBe(70);

  const all = runs(800);
  const { scores, backup } = storage;
  expect(await scores.count('frogs', 'calm')).toBe(800);
  expect(best(JSON.parse(await (await backup.export()).text()).scores)).toEqual(best(all));
  for (const limit of [0, 20, 21, 900]) {
    const latest = all.toSorted((a, b) => b.date - a.date).slice(0, limit);
    expect(await scores.recent('frogs', 'calm', limit)).toEqual(latest);
  }
  await fc.assert(
    fc.asyncProperty(fc.nat(850), fc.nat(300), async (offset, limit) => {
      const page = best(all).slice(offset, offset + limit);
      expect(await scores.top('frogs', 'calm', limit, offset)).toEqual(page);
    }),
    {
      seed: 1,
      numRuns: 60,
      examples: [
        [0, 10],
        [320, 1],
        [730, 100],
        [800, 1],
      ],
    },
  );
});

test.each([
  ['added', (storage: ArcadeStorage, run: object) => storage.scores.add(run as Score)],
  ['imported', (storage: ArcadeStorage, run: object) => importing(storage, [run])],
])(
  'a packed run that is %s again stays one run, in the table of its better score',
  async (_, again) => {
    const storage = await openStorage();
    const { scores, records } = storage;
    const [worse, better, moved, recorded] = runs(4, 1);
    await importing(storage, runs(300));
    await again(storage, { ...worse, score: 0, record: RECORD });
    await again(storage, { ...better, score: 500 });
    await again(storage, { ...moved, score: 500, mode: 'slow' });
    await again(storage, { ...recorded, record: RECORD });

    expect(await scores.get(worse.id)).toEqual(worse);
    expect(await scores.top('frogs', 'calm', 1)).toEqual([{ ...better, score: 500 }]);
    expect(await scores.top('frogs', 'slow', 9)).toEqual([{ ...moved, score: 500, mode: 'slow' }]);
    expect(await records.list('frogs')).toEqual([recorded.id]);
    expect(await scores.count('frogs', 'calm')).toBe(299);
    expect(await scores.top('frogs', 'calm', 999)).toHaveLength(299);
  },
);

test("a packed run's id is refused for another game, and nothing changes", async () => {
  const storage = await openStorage();
  const { scores, records, backup } = storage;
  await importing(storage, runs(300));
  const other = { ...RUN, id: 'run-1', game: 'toads', record: { ...RECORD, game: 'toads' } };
  await expect(scores.add(other)).rejects.toMatchObject(failure('invalid', 'a run of "frogs"'));
  expect(await backup.import(await backup.export())).toMatchObject({ scores: 0 });
  expect(await scores.listGames()).toEqual(['frogs']);
  expect(await records.list('toads')).toEqual([]);
});

test('a page that closes while it adds a packed run again leaves that listed once', async () => {
  const [closing, other] = [await openStorage(), await openStorage()];
  const [first, ...others] = runs(300);
  await importing(closing, [first!, ...others]);
  const adding = closing.scores.add({ ...first!, score: 8000 });
  closing.close();
  await expect(adding).rejects.toMatchObject(failure('closed'));
  expect(await other.scores.top(RUN.game, RUN.mode, 999)).toEqual(best([first!, ...others]));
});

test('an import tells how far it has come, in small steps up to the whole', async () => {
  const source = await openStorage({ name: 'source' });
  await importing(source, runs(3000));
  const shares: number[] = [];
  await (
    await openStorage()
  ).backup.import(await source.backup.export(), (share) => shares.push(share));
  const steps = shares.map((share, index) => share - (shares[index - 1] ?? 0));
  expect([Math.min(...steps) > 0, Math.max(...steps) < 0.1, shares.at(-1)]).toEqual([
    true,
    true,
    1,
  ]);
});

test('an import moves a packed run into the packs of another table', async () => {
  const storage = await openStorage();
  const others = runs(1500, 300).map((run, index) => ({ ...run, mode: `table-${index % 30}` }));
  await importing(storage, [...runs(300), ...others]);
  const moved = others.slice(0, 30).map((run) => ({ ...run, score: 500, mode: 'table-0' }));
  await importing(storage, moved);
  expect(await storage.scores.top(RUN.game, 'table-0', 30)).toEqual(best(moved));
  expect(await storage.scores.count(RUN.game, 'table-29')).toBe(49);
});

test('a run that version 5 left both packed and in a row keeps its better score', async () => {
  const storage = await openStorage();
  const [first, ...others] = runs(300);
  await importing(storage, [first!, ...others]);
  await (await openRaw()).put('scores', { ...first, score: 9000, negatedScore: -9000 });
  await storage.scores.add({ ...first!, score: 8000 });
  expect(await storage.scores.get(first!.id)).toMatchObject({ score: 9000 });
  expect(await storage.scores.count(RUN.game, first!.mode)).toBe(300);
});

test('the save of a run that ended and was packed does not come back', async () => {
  const storage = await openStorage();
  await importing(storage, runs(300));
  const save = {
    ...RUN,
    id: 'run-1',
    score: 0,
    seed: 1,
    lives: 1,
    kind: 'normal',
    slowed: false,
    date: 1,
    snapshot: {},
  };
  expect(await importing(storage, [], [save, { ...save, id: 'open' }])).toMatchObject({ saves: 1 });
});

test('a damaged pack does not hide the rest', async () => {
  const storage = await openStorage();
  await importing(storage, runs(300));
  await (await openRaw()).put('score-packs', { game: 'frogs', mode: 'calm', start: 0, scores: 7 });
  expect(await storage.scores.top('frogs', 'calm', 999)).toHaveLength(50);
});
