import { expect, test } from 'vitest';
import { rebind } from './rebinding.js';

const TABLE = { up: ['↑', 'W'], fire: ['Space'], pause: ['P'] };
const naming = {
  control: (key: string) => key,
  action: (action: string) => action,
  forbids: (action: string, key: string) =>
    action === 'pause' && key === 'Space' ? () => 'Space starts games.' : undefined,
};

test.each([
  ['a free key replaces the old ones', 'up', 'T', { up: ['T'] }, 'up is now T.'],
  [
    'a spare key is taken',
    'fire',
    'W',
    { up: ['↑'], fire: ['W'] },
    'W was in use for up, which keeps ↑.',
  ],
  ['an only key is exchanged', 'up', 'P', { up: ['P'], pause: ['↑', 'W'] }, 'which gets ↑, W.'],
  ['a forbidden key is refused', 'pause', 'Space', {}, 'Space starts games. Nothing was changed.'],
  ['so is an exchange that would hand one over', 'fire', 'P', {}, 'would have nothing left'],
])('%s', (_, action, key, changes, message) => {
  const { table, notice } = rebind(TABLE, action, key, naming);
  expect(table).toEqual({ ...TABLE, ...changes });
  expect(notice()).toContain(message);
});
