import { expect, test } from 'vitest';
import { failure, openRaw } from './database.fixture.js';
import { openStorage } from './index.js';

test('two tabs that change different settings keep both', async () => {
  const [first, second] = await Promise.all([openStorage(), openStorage()]);
  expect(await first.settings.get()).toStrictEqual({});
  await Promise.all([
    first.settings.set({ muted: false }),
    second.settings.set({ playerName: 'Ann', muted: undefined }),
  ]);
  expect(await first.settings.get()).toStrictEqual({ muted: false, playerName: 'Ann' });
});

test('a damaged setting hides no other, and an unknown one is left alone', async () => {
  const { settings } = await openStorage();
  const raw = await openRaw();
  await raw.put('settings', 'yes', 'muted');
  await raw.put('settings', 'dark', 'theme');
  await settings.set({ playerName: 'Ann' });
  expect(await settings.get()).toStrictEqual({ playerName: 'Ann' });
  expect(await raw.get('settings', 'theme')).toBe('dark');
});

test.each([
  [{ muted: 1 }, '"muted" must be true or false, not 1.'],
  [{ colour: 'red' }, 'must be one of playerName, muted'],
])('with %o among the changes, none is saved', async (bad: object, words) => {
  const { settings } = await openStorage();
  await expect(settings.set({ playerName: 'Ann', ...bad })).rejects.toMatchObject(
    failure('invalid', words),
  );
  expect(await settings.get()).toEqual({});
});
