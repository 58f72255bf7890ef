import { expect, onTestFinished, test } from 'vitest';
import { activeLocale, resolveLocale, useLocale } from '../localize.js';
import { ACTION_NAMES, KEY_NAMES } from './built-in-names.js';
import { keyName } from './key-name.js';
import { actionLabel, seatActionLabel } from './labels.js';

test('the names that are extracted are those that are looked up', () => {
  expect(Object.keys(KEY_NAMES).map((code) => keyName(code, undefined))).toEqual(
    Object.values(KEY_NAMES),
  );
  expect(Object.keys(ACTION_NAMES).map(actionLabel)).toEqual(Object.values(ACTION_NAMES));
});

test("messages translate keys, and a game's own actions by their labels", async () => {
  const before = activeLocale();
  onTestFinished(() => useLocale(before));
  const nl = { Space: 'Spatie', Thrust: 'Gas', '{0} for player {1}': 'Speler {1}: {0}' };
  useLocale((await resolveLocale(['nl'], [{ nl }]))!);
  expect(['Space', 'KeyW'].map((code) => keyName(code, undefined))).toEqual(['Spatie', 'W']);
  expect(['thrust', '2:thrust'].map(seatActionLabel)).toEqual(['Gas', 'Speler 2: Gas']);
});
