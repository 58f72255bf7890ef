import type { StoredLevel } from '@lilypad-arcade/storage';
import { expect, test } from 'vitest';
import { LevelSet } from './level-set.js';
import { lineBetween, paint } from './painting.js';

function setOf(...names: string[]) {
  const stored = new Map<string, StoredLevel>();
  const written: string[] = [];
  const set = new LevelSet([], {
    put: (levels) =>
      levels.forEach((level) => (stored.set(level.id, level), written.push(level.name))),
    delete: (id) => stored.delete(id),
  });
  if (names.length > 0) set.add(names.map((name) => ({ name, layout: 'R..' })));
  written.length = 0;
  const order = () =>
    [...stored.values()].sort((a, b) => a.position - b.position).map(({ name }) => name);
  return { set, written, order };
}

test('a draft is stored only once it changes', () => {
  const { set, order } = setOf();
  set.edit(paint(set.current.layout, [{ row: 5, column: 5 }], '.'));
  expect(order()).toEqual([]);
  set.edit('R');
  expect(order()).toEqual(['Level 1']);
});

test('a fast drag leaves no gaps, and a layout ends at its lowest brick', () => {
  const painted = paint('...', lineBetween({ row: 0, column: 0 }, { row: 2, column: 2 }), 'R');
  expect(painted).toBe('R..\n.R.\n..R');
  expect(paint(painted, [{ row: 2, column: 2 }], '.')).toBe('R..\n.R.');
});

test('each level undoes its own strokes whole, and a new stroke ends redo', () => {
  const { set } = setOf('A', 'B');
  const stroke = Symbol();
  set.edit('RR.', stroke);
  set.edit('RRR', stroke);
  set.select(1);
  expect(set.history.canUndo).toBe(false);
  set.select(0);
  set.travel('undo');
  expect(set.current.layout).toBe('R..');
  set.travel('redo');
  expect(set.current.layout).toBe('RRR');
  set.travel('undo');
  set.edit('G..');
  expect(set.history.canRedo).toBe(false);
});

test('moving and copying write only the level concerned', () => {
  const { set, written, order } = setOf('A', 'B', 'C');
  set.move(1);
  set.copy();
  expect(order()).toEqual(['B', 'A', 'A copy', 'C']);
  expect(written).toEqual(['A', 'A copy']);
});

test('the order holds when positions run out of precision', () => {
  const { set, order } = setOf('A', 'B', 'C');
  for (let swap = 1; swap <= 120; swap++) {
    set.select(2);
    set.move(-1);
    expect(order().join('')).toBe(swap % 2 ? 'ACB' : 'ABC');
  }
});

test('deleted levels come back in their places', () => {
  const { set, order } = setOf('A', 'B', 'C');
  set.delete();
  set.delete();
  expect(order()).toEqual(['C']);
  set.restore();
  set.restore();
  expect(order()).toEqual(['A', 'B', 'C']);
});

test('levels that would overfill the set are all refused', () => {
  const { set, order } = setOf('A');
  expect(() => set.add(Array.from({ length: 1000 }, () => set.current))).toThrow('1,001 levels');
  expect(order()).toEqual(['A']);
});
