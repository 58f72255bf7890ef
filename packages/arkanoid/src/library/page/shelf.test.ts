import { withStorage } from '@lilypad-arcade/storage';
import { expect, test } from 'vitest';
import { lbreakoutLevel } from '../../sets/files.fixture.js';
import { importFiles } from '../../sets/import-files.js';
import { nameText } from '../../sets/names.js';
import { matches, shelve } from './shelf.js';

test('the shelf begins with your own set, credits the busiest author first, and finds authors', async () => {
  const pond = ['Ann', 'Zoë', 'ZOË'].map((author) => lbreakoutLevel(author, 'Reeds', 'dd'));
  await importFiles([new File(pond, 'Pond'), new File(['Level: Gate\nRSR'], 'ours.txt')]);
  const entries = shelve(await withStorage(({ sets }) => sets.contents('arkanoid')));
  expect(entries.map((entry) => ({ ...entry, name: nameText(entry.name) }))).toMatchObject([
    { name: 'Your set', rounds: [] },
    { name: 'ours', authors: [] },
    { name: 'Pond', authors: ['Zoë', 'Ann'], rounds: [{}, {}, {}] },
  ]);
  expect(entries.map((entry) => matches(entry, ' ZOE'))).toEqual([false, false, true]);
});
