import { expect, test } from 'vitest';
import { hasBreakable, unreachableCells } from './index.js';

test.each([
  ['a ring of gold, even with open corners', '.#. #W# .#.', [4]],
  ['a floor of gold', 'WSW ###', [0, 1, 2]],
  ['a cup that is open at the top', '#W#. ###.', []],
  ['a wall of silver', '.W. SSS', []],
  ['walls that only an energy ball breaks', 'V* =@', [0, 1]],
  ['gold that meets the side wall', '#.. W#. #..', [3]],
])('unreachable bricks behind %s', (_, layout, cells) => {
  expect(unreachableCells(layout)).toEqual(cells);
});

test('walls and gaps are nothing to break', () => {
  expect([hasBreakable('.#\n=@'), hasBreakable('.#\n#S'), hasBreakable('=!')]).toEqual([
    false,
    true,
    true,
  ]);
});
