import { expect, test, vi } from 'vitest';
import { lineBetween } from '../sets/cells.js';
import { paint } from './painting.js';
import { names, newBrowser, noticeOf } from './tabs.fixture.js';

const rounds = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ name: `N${index}`, layout: 'R' }));

test('a draft is stored only once it changes, and that can be undone', async () => {
  const { open, stored } = await newBrowser();
  const tab = await open();
  tab.paint(5, '.');
  expect(await stored()).toEqual([]);
  tab.paint(5, 'R');
  expect(names(await stored())).toBe('Level 1');
  tab.state.travel('undo');
  expect(await stored()).toEqual([]);
});

test('a fast drag leaves no gaps, and a layout ends at its lowest brick', () => {
  const line = lineBetween({ row: 0, column: 0 }, { row: 2, column: 2 });
  const painted = paint({ layout: '...' }, line, { layer: 'layout', symbol: 'R' });
  expect(painted).toEqual({ layout: 'R..\n.R.\n..R' });
  expect(paint(painted, line.slice(2), { layer: 'layout', symbol: '.' })).toEqual({
    layout: 'R..\n.R.',
  });
});

test('every kind of step is undone and redone in turn, as a reload finds it', async () => {
  const { open, stored } = await newBrowser('A', 'B', 'C', 'D');
  const { state, set, ...tab } = await open();
  const stroke = Symbol();
  const steps: [index: number, act: () => unknown, undoShows: string][] = [
    [0, () => [1, 2].map((column) => tab.paint(column, 'G', stroke, column)), 'A'],
    [1, () => set.delete(), 'B'],
    [2, () => set.move(-1), 'D'],
    [2, () => ['E', 'En', 'End '].map((text) => state.type('name', text)), 'C'],
    [0, () => set.copy(), 'D'],
    [0, () => set.add(), 'End'],
    [0, () => set.add(['X', 'Y'].map((name) => ({ name, layout: 'R' }))), 'Level 5'],
    [0, () => tab.place(0, 'E'), 'A'],
    [0, () => state.type('author', 'Ann'), 'A'],
    [0, () => state.resize(6), 'A'],
    [0, () => state.setRandomCapsules(true), 'A'],
  ];
  const states = [await stored()];
  for (const [index, act] of steps) {
    set.select(index);
    act();
    states.push(await stored());
  }
  expect(names(set.levels)).toBe('A A copy D End Level 5 X Y');

  for (const [at, [, , shown]] of [...steps.entries()].reverse()) {
    set.select(1);
    state.travel('undo');
    expect(set.current.name).toBe(shown);
    expect([await stored(), set.levels]).toEqual([states[at], states[at]]);
  }
  expect(set.history.can('undo')).toBe(false);
  for (const expected of states.slice(1)) {
    state.travel('redo');
    expect(await stored()).toEqual(expected);
  }
  state.travel('undo');
  tab.paint(3, 'B');
  expect(set.history.can('redo')).toBe(false);
});

test('moving and copying write only the level concerned', async () => {
  const { open, stored } = await newBrowser('A', 'B', 'C');
  const { set } = await open();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  set.move(1);
  set.copy();
  expect(names(await stored())).toBe('B A A copy C');
  expect(names(put.mock.calls.map(([level]) => level))).toBe('A A copy');
});

test('the order holds, also through undo, when positions run out of precision', async () => {
  const { open, stored } = await newBrowser('A', 'B', 'C', 'D');
  const { set } = await open();
  const orderAfter = (swaps: number) => (swaps % 2 ? 'A B D C' : 'A B C D');
  for (let swaps = 1; swaps <= 120; swaps++) {
    set.select(3);
    set.move(-1);
    expect(names(await stored())).toBe(orderAfter(swaps));
  }
  for (let swaps = 119; swaps >= 0; swaps--) {
    set.travel('undo');
    expect([names(await stored()), set.index]).toEqual([orderAfter(swaps), 3]);
  }
});

test('levels that would overfill the set are all refused', async () => {
  const { open, stored } = await newBrowser('A');
  const { state } = await open();
  state.change((set) => set.add(rounds(1000)));
  expect(noticeOf(state)).toContain('1,001 levels');
  expect(names(await stored())).toBe('A');
});

test('if two tabs each add the last level, both are kept, and played a full set at a time', async () => {
  const { open, stored } = await newBrowser(...rounds(999).map(({ name }) => name));
  const [one, two] = [await open(), await open()];
  one.set.add([{ name: 'One', layout: 'R' }]);
  two.set.add([{ name: 'Two', layout: 'R' }]);
  const all = await stored();
  one.set.select(0);
  two.set.select(1000);
  expect([all.length, one.state.rounds.length]).toEqual([1001, 1000]);
  expect(names([...one.state.rounds, ...two.state.rounds])).toBe(names(all));
});
