import { withStorage } from '@lilypad-arcade/storage';
import { expect, test, vi } from 'vitest';
import { matches, shelve } from '../library/page/shelf.js';
import { lbreakoutLevel } from './files.fixture.js';
import { importFiles } from './import-files.js';
import { describeImport } from './wording.js';

const POND = [
  lbreakoutLevel('Ann', 'Reeds', 'dd', '+'),
  lbreakoutLevel('Ann', 'Wall', 'EE'),
  lbreakoutLevel('Zoë', 'Fuse', '*a'),
  lbreakoutLevel('Zoë', 'Mist', 'v'),
].join('');
const shelf = async () => shelve(await withStorage(({ sets }) => sets.contents('arkanoid')));

test('each file becomes a set, and a bad one stops no other', async () => {
  const done: number[] = [];
  const reports = await importFiles(
    [
      new File([POND], 'Pond.v2'),
      new File(['Level: A\nR?'], 'Bad'),
      new File(['Level: Gate\nRSR'], 'ours.txt'),
    ],
    (count) => done.push(count),
  );
  expect(done).toEqual([1, 2, 3]);
  expect(reports[1]).toEqual({
    file: 'Bad',
    outcome: 'failed',
    fault: expect.stringContaining('Line 2, column 2'),
  });
  expect(describeImport(reports)).toBe(
    'Added 2 sets with 4 levels. Skipped 1 level with nothing to break. 1 file could not be imported.',
  );
  const entries = await shelf();
  expect(entries).toMatchObject([
    { name: 'Your set', rounds: [] },
    { name: 'ours', authors: [] },
    {
      name: 'Pond.v2',
      authors: ['Zoë', 'Ann'],
      rounds: [{ name: 'Reeds', bonuses: expect.stringMatching(/^E/) }, {}, {}],
    },
  ]);
  expect(entries.map((entry) => matches(entry, ' ZOE'))).toEqual([false, false, true]);
});

test('the same levels make no second set under any name or line ending, and others do', async () => {
  const reports = await importFiles([
    new File([POND], 'Pond'),
    new File([POND.replaceAll('\n', '\r\n')], 'Copy'),
    new File([POND.replace('+', '-')], 'Pond'),
  ]);
  expect(reports).toMatchObject([
    { outcome: 'added' },
    { outcome: 'known', set: { name: 'Pond' } },
    { outcome: 'added' },
  ]);
  expect(await shelf()).toHaveLength(3);
});

test("without storage, a file fails in a player's words", async () => {
  vi.stubGlobal('indexedDB', undefined);
  expect(await importFiles([new File([POND], 'Pond')])).toMatchObject([
    { fault: 'The browser does not allow storage here.' },
  ]);
});
