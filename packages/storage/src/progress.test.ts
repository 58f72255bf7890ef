import { expect, test } from 'vitest';
import { failure, openRaw } from './database.fixture.js';
import { openStorage } from './index.js';

test('progress starts at level 1, is kept per game, and never goes back', async () => {
  const { progress } = await openStorage();
  await Promise.all([progress.reach('bricks', 7), progress.reach('bricks', 3)]);
  expect([await progress.get('bricks'), await progress.get('frogs')]).toEqual([7, 1]);
});

test('a bad level is refused, and a damaged record counts as no progress', async () => {
  const { progress } = await openStorage();
  await expect(progress.reach('bricks', 0)).rejects.toMatchObject(failure('invalid', '"level"'));
  await (await openRaw()).put('progress', 'far', 'bricks');
  expect(await progress.get('bricks')).toBe(1);
});
