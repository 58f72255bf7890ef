import { expect, test } from 'vitest';
import { columnsFor, machineTowards } from './hall-layout.js';

test('rows hold at most five machines, and no row is left nearly empty', () => {
  expect([1, 2, 3, 4, 5, 6, 7, 11, 16, 20].map(columnsFor)).toEqual([1, 2, 3, 4, 5, 3, 4, 4, 4, 5]);
});

/** Centred rows of these lengths. */
const hall = (...rows: number[]) =>
  rows.flatMap((length, row) =>
    Array.from({ length }, (_, column) => ({
      offsetLeft: (column - length / 2) * 200,
      offsetTop: row * 300,
    })),
  );

test.each([
  [[3], 2, 'ArrowRight', 0],
  [[3], 0, 'ArrowDown', 1],
  [[3], 0, 'ArrowUp', 2],
  [[1], 0, 'ArrowLeft', 0],
  [[4, 3], 3, 'ArrowRight', 4],
  [[4, 3], 3, 'ArrowDown', 6],
  [[4, 3], 1, 'ArrowDown', 4],
  [[4, 3], 4, 'ArrowUp', 1],
  [[5, 5, 5], 7, 'ArrowDown', 12],
  [[5, 5, 5], 12, 'ArrowDown', 2],
  [[5, 5, 5], 2, 'ArrowUp', 12],
  [[5, 5], -1, 'ArrowUp', 0],
  [[5, 5], 1, 'KeyA', undefined],
])('in rows of %j, from machine %i, %s leads to %s', (rows, from, key, to) => {
  expect(machineTowards(hall(...rows), from, key)).toBe(to);
});

test('in a hall that reads from the right, left leads to the next machine', () => {
  const keys = ['ArrowLeft', 'ArrowRight', 'ArrowDown'];
  expect(keys.map((key) => machineTowards(hall(3), 1, key, 'rtl'))).toEqual([2, 0, 2]);
});
