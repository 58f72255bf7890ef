import { expect, test } from 'vitest';
import { createGrid } from './grid.js';
import { ROUNDS, type Round } from './rounds.js';
import type { Brick, Grid } from './state.js';

/** The cells that can be reached from below. A corner is no gap; the row above the grid is < 0. */
function reach({ cells, columns, rows }: Grid, blocks: (brick: Brick) => boolean) {
  const reached = new Set<number>();
  function visit(row: number, column: number) {
    if (row < -1 || row > rows || column < 0 || column >= columns) return;
    const cell = row * columns + column;
    const brick = cells[cell];
    if (reached.has(cell) || (brick && blocks(brick))) return;
    reached.add(cell);
    visit(row - 1, column);
    visit(row + 1, column);
    visit(row, column - 1);
    visit(row, column + 1);
  }
  visit(rows, 0);
  return reached;
}

function countSealed(round: Round) {
  const grid = createGrid(round, 1);
  const reached = reach(grid, ({ kind }) => kind === '#');
  return grid.cells.filter((brick, cell) => brick && brick.kind !== '#' && !reached.has(cell))
    .length;
}

test('there are 32 rounds, each with a name and a shape of its own', () => {
  const shapes = ROUNDS.map(({ layout }) => layout.replace(/\s/g, '').replace(/[^.]/g, 'W'));
  expect(ROUNDS).toHaveLength(32);
  expect(new Set(ROUNDS.map(({ name }) => name.toUpperCase())).size).toBe(32);
  expect(new Set(shapes).size).toBe(32);
});

test.each(ROUNDS)('$name fits the banner and the field', (round) => {
  const { columns, rows, remaining } = createGrid(round, 1);
  expect(round.name).toMatch(/^[A-Z\d '!?-]{1,16}$/i);
  expect(columns).toBe(13);
  expect(rows).toBeLessThanOrEqual(18);
  expect(remaining).toBeGreaterThan(0);
});

test.each(ROUNDS)('gold seals off no brick of $name', (round) => {
  expect(countSealed(round)).toBe(0);
});

test.each([
  { name: 'a ring of gold', layout: '.#. #W# .#.', sealed: 1 },
  { name: 'a floor of gold', layout: 'WWW ###', sealed: 3 },
  { name: 'a cup that opens upwards', layout: '#W#. ###.', sealed: 0 },
])('$name seals off $sealed', (round) => {
  expect(countSealed(round)).toBe(round.sealed);
});

test.each(ROUNDS)('$name leaves enemies an open way down from the top', (round) => {
  expect(reach(createGrid(round, 1), () => true)).toContain(-1);
});
