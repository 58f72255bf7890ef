import { createRandom } from '@lilypad-arcade/engine';
import { expect, test, vi } from 'vitest';
import { gridOf } from '../sets/cells.js';
import { names, newBrowser, noticeOf } from './tabs.fixture.js';

async function twoTabs() {
  const browser = await newBrowser('A', 'B');
  return { ...browser, one: await browser.open(), two: await browser.open() };
}

test('writes that cross keep the painting, the name and the place', async () => {
  const { one, two, stored } = await twoTabs();
  one.paint(1, 'G');
  two.state.type('name', 'Gate');
  two.set.move(1);
  two.paint(2, 'B');
  const levels = await stored();
  expect(levels).toMatchObject([{ name: 'B' }, { name: 'Gate', layout: 'RGB.' }]);
  expect([one.set.levels, one.set.index]).toEqual([levels, 1]);
});

test('painting does not bring back a deleted level, and the painter is told', async () => {
  const { one, two, stored } = await twoTabs();
  one.set.delete();
  two.paint(1, 'G');
  expect(names(await stored())).toBe('B');
  expect(noticeOf(two.state)).toBe('“A” was deleted in another tab.');
  two.state.travel('undo');
  two.state.travel('redo');
  expect(names(await stored())).toBe('B');
});

test('an undone deletion brings back work that this tab never saw', async () => {
  const { one, two, idle, stored } = await twoTabs();
  two.paint(1, 'G');
  await idle();
  one.set.delete();
  await idle();
  one.state.travel('undo');
  expect((await stored())[0]).toMatchObject({ name: 'A', layout: 'RG..' });
});

test.each(['seen', 'not yet seen'])('undo leaves the work of another tab, %s', async (seen) => {
  const { one, two, idle, settle, stored } = await twoTabs();
  const stroke = Symbol();
  one.set.add([{ name: 'C', layout: 'R...' }]);
  one.state.type('name', 'Mine');
  for (const column of [1, 2]) one.paint(column, 'G', stroke);
  await settle();
  two.set.select(2);
  two.paint(2, 'B');
  two.state.type('name', 'Theirs');
  await (seen === 'seen' ? settle() : idle());
  while (one.set.history.can('undo')) one.state.travel('undo');
  expect((await stored())[2]).toMatchObject({ name: 'Theirs', layout: 'R.B.' });
});

test.each(['full', 'closed'] as const)(
  'an edit that finds storage %s is tried until it is saved',
  async (fault) => {
    const { one, stored } = await twoTabs();
    one.link.fault = fault;
    one.paint(1, 'G');
    one.leave();
    expect((await stored())[0]!.layout).toBe('R...');
    expect(one.sync).toMatchObject({
      saved: false,
      error: { reason: fault },
      unsaved: [{ layout: 'RG..' }],
    });
    one.link.fault = undefined;
    await vi.advanceTimersByTimeAsync(1000);
    expect((await stored())[0]!.layout).toBe('RG..');
    expect(one.sync).toMatchObject({ saved: true, error: undefined, unsaved: [] });
  },
);

test('leaving gives a waiting edit another try at once', async () => {
  const { one, idle, stored } = await twoTabs();
  one.link.fault = 'full';
  one.paint(1, 'G');
  await idle();
  one.link.fault = undefined;
  one.leave();
  expect((await stored())[0]!.layout).toBe('RG..');
});

test('erasing everything also drops what was waiting', async () => {
  const { one, storage, idle, stored } = await twoTabs();
  one.link.fault = 'full';
  one.set.copy();
  await idle();
  await storage.erase();
  one.link.erased();
  one.link.fault = undefined;
  one.leave();
  expect([await stored(), one.set.levels]).toEqual([[], []]);
});

/**
 * Each tab paints columns of its own, and only the first renames, so what a level must hold follows
 * from each tab's steps alone, however their writes cross, fail or are heard of.
 */
async function playModel(seed: number) {
  const random = createRandom(seed);
  // Ids break ties in the order, so they follow the seed too.
  vi.spyOn(crypto, 'getRandomValues').mockImplementation(() =>
    Uint32Array.of(random.between(0, 2 ** 32)),
  );
  const { open, idle, stored } = await newBrowser('A', 'B', 'C', 'D');
  const facts = new Map<string, string>();
  const layouts = new Map(['A', 'B', 'C', 'D'].map((id) => [id, 'R...']));
  /** By level, what was done that removes or restores it, and by which tab. */
  const fates = new Map<string, string[]>();
  const befall = (id: string, fate: string) => fates.set(id, [...(fates.get(id) ?? []), fate]);
  type Step = Record<'undo' | 'redo', () => unknown>;
  const tabs = [await open(), await open()].map((tab, seat) => ({
    ...tab,
    seat,
    steps: { undo: [] as Step[], redo: [] as Step[] },
  }));

  for (let turn = 0; turn < 60; turn++) {
    const { state, set, link, seat, steps, paint } = random.pick(tabs);
    set.select(Math.floor(random.between(0, set.levels.length)));
    const { id, name, layout } = set.record;
    const did = (step: Step) => Object.assign(steps, { undo: [...steps.undo, step], redo: [] });
    const setFact = (key: string, before: string, after: string) => {
      facts.set(key, after);
      if (before !== after)
        did({ undo: () => facts.set(key, before), redo: () => facts.set(key, after) });
    };
    const action = random.pick([
      'paint',
      'paint',
      'paint',
      'rename',
      'move',
      'add',
      'delete',
      'undo',
      'undo',
      'redo',
    ] as const);
    if (action === 'paint') {
      const [row, column] = [random.pick([0, 1, 2]), 2 * seat + random.pick([0, 1])];
      const brush = random.pick(['G', 'B', '.'] as const);
      paint(column, brush, undefined, row);
      setFact(`${id} ${row} ${column}`, gridOf(layout)[row]?.[column] ?? '.', brush);
    } else if (action === 'rename' && seat === 0) {
      state.type('name', `Turn ${turn}`);
      state.endTyping();
      setFact(`${id} name`, name, `Turn ${turn}`);
    } else if (action === 'move' && set.index > 0) {
      set.move(-1);
      did({ undo() {}, redo() {} });
    } else if (action === 'add') {
      set.add([{ name: 'New', layout: '....' }]);
      const added = set.record.id;
      layouts.set(added, '....');
      did({ undo: () => befall(added, 'maybe'), redo() {} });
    } else if (action === 'delete' && set.index > 2) {
      set.delete();
      befall(id, `deleted ${seat}`);
      did({ undo: () => befall(id, `restored ${seat}`), redo: () => befall(id, 'maybe') });
    } else if ((action === 'undo' || action === 'redo') && steps[action].length > 0) {
      const step = steps[action].pop()!;
      state.travel(action);
      step[action]();
      steps[action === 'undo' ? 'redo' : 'undo'].push(step);
    }
    if (random.chance(0.15))
      link.fault = random.pick(['full', 'closed', undefined, undefined] as const);
    if (random.chance(0.4)) random.pick(tabs).link.deliver();
    if (random.chance(0.5)) await (random.chance(0.5) ? idle() : new Promise(setImmediate));
  }

  await idle();
  for (const { link } of tabs) link.fault = undefined;
  await vi.advanceTimersByTimeAsync(30_000);
  const levels = await stored();
  for (const { sync } of tabs) expect([sync.saved, sync.levels]).toEqual([true, levels]);
  for (const [id, first] of layouts) {
    const level = levels.find((each) => each.id === id);
    const fate = fates.get(id)?.join() ?? 'untouched';
    if (/^deleted .(,deleted .)?$/.test(fate)) expect(level).toBeUndefined();
    if (/^deleted (.),restored \1$/.test(fate)) expect(level).toBeDefined();
    if (fate !== 'untouched') continue;
    expect(level!.name).toBe(facts.get(`${id} name`) ?? (first === 'R...' ? id : 'New'));
    const cells = (kindAt: (row: number, column: number) => string | undefined) =>
      [0, 1, 2].map((row) => [0, 1, 2, 3].map((column) => kindAt(row, column) ?? '.').join(''));
    expect(cells((row, column) => gridOf(level!.layout)[row]?.[column])).toEqual(
      cells((row, column) => facts.get(`${id} ${row} ${column}`) ?? gridOf(first)[row]?.[column]),
    );
  }
}

const seeds = Array.from({ length: Number(process.env.MODEL_RUNS ?? 100) }, (_, seed) => seed);

test.each(seeds)('model: two editors on failing storage lose nothing, seed %i', playModel);
