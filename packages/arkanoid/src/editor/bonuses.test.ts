import { expect, test } from 'vitest';
import { ALL_BRICKS } from '../rules/content/all-bricks.js';
import { BONUSES } from '../rules/content/bonuses.js';
import { needsMending } from '../sets/mend.js';
import { TRAYS } from './brushes.js';
import { newBrowser } from './tabs.fixture.js';

async function twoTabs() {
  const browser = await newBrowser('A');
  const level = async () => (await browser.stored())[0]!;
  return { ...browser, level, one: await browser.open(), two: await browser.open() };
}

test('every brick and bonus is in the palette, and can be painted', async () => {
  const { one, level } = await twoTabs();
  for (const { layer, symbols } of TRAYS) {
    for (const symbol of symbols) {
      one.paint(0, 'R');
      one.state.paint([{ row: 0, column: 0 }], { layer, symbol });
      expect((await level())[layer]).toBe(`${symbol}...`);
    }
  }
  const [bricks, good, bad] = TRAYS.map(({ symbols }) => symbols);
  expect(new Set(bricks)).toEqual(new Set([...Object.keys(ALL_BRICKS), '.']));
  expect(new Set([...good!, ...bad!])).toEqual(new Set([...Object.keys(BONUSES), '.']));
  expect(good!.filter((symbol) => bad!.includes(symbol))).toEqual(['Y', '.']);
});

test('a bonus is mirrored, needs a brick that can break, and goes with its brick', async () => {
  const { one, level } = await twoTabs();
  one.state.tools.toggleMirror();
  one.paint(0, 'G', undefined, 1);
  one.paint(1, '#');
  for (const column of [1, 0]) one.place(column, 'N');
  one.place(0, 'E', undefined, 1);
  expect(await level()).toMatchObject({ layout: 'R##.\nG..G', bonuses: 'N...\nE..E' });
  one.paint(0, '.', undefined, 1);
  one.paint(0, 'B');
  expect(await level()).toMatchObject({ layout: 'B##B', bonuses: 'N...' });
  one.paint(0, '#');
  expect(await level()).toMatchObject({ layout: '####', bonuses: '....' });
});

test('a bonus that finds no brick leaves the level with its random capsules', async () => {
  const { one, level } = await twoTabs();
  one.place(2, 'E');
  expect(await level()).not.toHaveProperty('bonuses');
  expect(one.set.history.can('undo')).toBe(false);
});

test('copying and resizing keep bonuses and the author', async () => {
  const { one, stored } = await twoTabs();
  one.place(0, 'E');
  one.state.type('author', ' Ann ');
  one.set.copy();
  one.state.resize(6);
  expect(await stored()).toMatchObject([
    { author: 'Ann', layout: 'R...', bonuses: 'E...' },
    { author: 'Ann', layout: 'R.....', bonuses: 'E.....' },
  ]);
});

test('writes that cross keep each bonus and the author, and undo takes only its own', async () => {
  const { one, two, level } = await twoTabs();
  one.place(0, 'E');
  two.paint(1, 'G', undefined, 1);
  two.place(1, 'N', undefined, 1);
  two.state.type('author', 'Bo');
  expect(await level()).toMatchObject({ author: 'Bo', bonuses: 'E...\n.N..' });
  one.state.travel('undo');
  expect(await level()).toMatchObject({ author: 'Bo', bonuses: '....\n.N..' });
});

test('a bonus is not left in a cell whose brick another tab has erased', async () => {
  const { one, two, idle, level } = await twoTabs();
  one.paint(0, '.');
  await idle();
  two.place(0, 'E');
  expect(await level()).toEqual(expect.not.objectContaining({ bonuses: 'E...' }));
});

test('undo leaves a brick in which another tab has put a bonus', async () => {
  const { one, two, level, settle } = await twoTabs();
  const stroke = Symbol();
  for (const column of [1, 2]) one.paint(column, 'G', stroke);
  await settle();
  two.place(2, 'E');
  await settle();
  one.state.travel('undo');
  expect(await level()).toMatchObject({ layout: 'R.G.', bonuses: '..E.' });
});

test('an undone narrowing brings back what it cut off, around the work of another tab', async () => {
  const { one, two, level, idle, settle } = await twoTabs();
  one.paint(3, 'G');
  one.place(3, 'E');
  await settle();
  one.state.resize(2);
  await idle();
  two.paint(1, 'B');
  two.paint(2, 'B');
  expect(await level()).toMatchObject({ layout: 'RB', bonuses: '..' });
  one.state.travel('undo');
  expect(await level()).toMatchObject({ layout: 'RB.G', bonuses: '...E' });
  expect(needsMending(await level())).toBe(false);
});

test('narrowing says what it cuts off, and a width that is only passed through cuts nothing', async () => {
  const { one, level } = await twoTabs();
  one.paint(3, 'G');
  one.place(3, 'N');
  const { layout, bonuses } = await level();
  one.state.resize(2);
  expect(one.state.removed).toBe('layout');
  expect((await level()).layout).toBe(layout.slice(0, 2));
  one.state.resize(5);
  expect(one.state.removed).toBeUndefined();
  expect(await level()).toMatchObject({ layout: `${layout}.`, bonuses: `${bonuses}.` });

  one.state.resize(2);
  one.paint(1, 'B');
  one.state.resize(4);
  expect((await level()).layout).toBe(`${layout[0]}B..`);
});

test('one undo takes back all the widths that the keys passed through', async () => {
  const { one, level } = await twoTabs();
  one.paint(3, 'G');
  const { layout } = await level();
  for (const width of [3, 2, 1]) one.state.resize(width);
  one.state.travel('undo');
  expect((await level()).layout).toBe(layout);
});

test('random capsules say that they have removed bonuses, if there were any', async () => {
  const { one } = await twoTabs();
  one.paint(0, 'G');
  one.state.setRandomCapsules(false);
  one.state.setRandomCapsules(true);
  expect(one.state.removed).toBeUndefined();
  one.place(0, 'N');
  one.state.setRandomCapsules(true);
  expect(one.state.removed).toBe('bonuses');
});
