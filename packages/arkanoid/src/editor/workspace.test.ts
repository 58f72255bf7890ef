import { OWN_SET } from '@lilypad-arcade/storage';
import { expect, test, vi } from 'vitest';
import { names, newBrowser, noticeOf } from './tabs.fixture.js';

/** The player's own level `A`, and the set `Pond` with `P` and `Q`, which two tabs have open. */
async function withPond() {
  const browser = await newBrowser('A');
  const levels = ['P', 'Q'].map((name) => ({ name, layout: 'R...' }));
  await browser.storage.sets.add({ id: 'pond', game: 'arkanoid', name: 'Pond', date: 1 }, levels);
  const sets = () => browser.settle().then(() => browser.storage.sets.list('arkanoid'));
  return { ...browser, sets, one: await browser.open('pond'), two: await browser.open('pond') };
}

test('a set is made, named, painted and deleted, and the own set is left alone', async () => {
  const { open, stored, settle, storage } = await newBrowser('A');
  const { workspace, paint } = await open();
  await workspace.create();
  await settle();
  await workspace.rename(' Reeds ');
  paint(0, 'G');
  const { id, name } = workspace.named!;
  expect([name, names(await stored(id)), names(await stored())]).toEqual(['Reeds', 'Level 1', 'A']);
  await workspace.delete();
  expect([await stored(id), await storage.sets.list('arkanoid')]).toEqual([[], []]);
  expect(noticeOf(workspace.state!)).toBe('Deleted the set “Reeds”.');
  expect(names(workspace.state!.set.levels)).toBe('A');
});

test('an unknown set opens the own one, and says so', async () => {
  const { state } = await (await newBrowser('A')).open('nowhere');
  expect([state.set.current.name, state.notice.failed]).toEqual(['A', true]);
});

test('each file becomes a set, and the first is opened', async () => {
  const { open, stored, storage } = await newBrowser('A');
  const { workspace } = await open();
  const texts = { bad: 'Level: Z\n?', one: 'Level: X\nR', two: 'Level: Y\nG' };
  await workspace.import(Object.entries(texts).map(([name, text]) => new File([text], name)));
  expect(names(await stored())).toBe('A');
  expect(names(await storage.sets.list('arkanoid'))).toBe('one two');
  expect(names(workspace.state!.set.levels)).toBe('X');
  expect(workspace.reports.map(({ outcome }) => outcome)).toEqual(['failed', 'added', 'added']);
});

test('a level is copied to the end of another set, with its bonuses and author', async () => {
  const { one, stored } = await withPond();
  one.place(0, 'E');
  one.state.type('author', 'Ann');
  await one.workspace.copyTo(OWN_SET);
  expect(await stored()).toMatchObject([{ name: 'A' }, { author: 'Ann', bonuses: 'E...' }]);
  expect(names(await stored('pond'))).toBe('P Q');
});

test('waiting edits, and the history, outlast a visit to another set', async () => {
  const { one, idle, stored } = await withPond();
  one.link.fault = 'full';
  one.paint(1, 'G');
  one.workspace.choose(OWN_SET);
  await idle();
  expect(one.workspace.state!.set.current.name).toBe('A');
  expect(one.workspace.catalog).toMatchObject({ saved: false, unsaved: [{ set: 'pond' }] });
  one.link.fault = undefined;
  await vi.advanceTimersByTimeAsync(30_000);
  expect((await stored('pond'))[0]!.layout).toBe('RG..');
  one.workspace.choose('pond');
  await idle();
  one.workspace.state!.travel('undo');
  expect((await stored('pond'))[0]!.layout).toBe('R...');
});

test('a set that another tab deletes is left, and stays deleted', async () => {
  const { one, two, sets } = await withPond();
  await two.workspace.delete();
  expect(await sets()).toEqual([]);
  expect(noticeOf(one.workspace.state!)).toBe('The set “Pond” was deleted in another tab.');
});

test.each(['heard of', 'not heard of'])(
  'waiting edits survive a deletion that is %s',
  async (news) => {
    const { one, two, idle, settle, sets, stored } = await withPond();
    one.link.fault = 'full';
    one.paint(1, 'G');
    await idle();
    await two.workspace.delete();
    if (news === 'heard of') await settle();
    one.set.add([{ name: 'New', layout: 'B' }]);
    await idle();
    one.link.fault = undefined;
    one.sync.flush();
    await idle();
    expect(await stored('pond')).toMatchObject([{ name: 'P', layout: 'RG..' }, { name: 'New' }]);
    expect(names(await sets())).toBe('Pond');
    expect(noticeOf(one.workspace.state!)).toContain('are kept');
  },
);

test('two tabs that both have waiting edits both keep them', async () => {
  const { one, two, open, idle, stored } = await withPond();
  await (await open('pond')).workspace.delete();
  one.paint(1, 'G');
  await idle();
  two.set.select(1);
  two.paint(2, 'B');
  expect(await stored('pond')).toMatchObject([{ layout: 'RG..' }, { layout: 'R.B.' }]);
});

test('a tab does not bring back the set that it deletes itself', async () => {
  const { one, sets } = await withPond();
  one.paint(1, 'G');
  const deleting = one.workspace.delete();
  one.paint(2, 'G');
  await deleting;
  expect(await sets()).toEqual([]);
  expect(one.workspace.catalog.saved).toBe(true);
});

test('a deletion that fails says so, and keeps the waiting edits', async () => {
  const { one, idle, stored } = await withPond();
  one.link.fault = 'full';
  one.paint(1, 'G');
  await one.workspace.delete();
  await idle();
  expect(one.workspace.state!.notice.failed).toBe(true);
  one.link.fault = undefined;
  one.sync.flush();
  expect(await stored('pond')).toMatchObject([{ layout: 'RG..' }, { name: 'Q' }]);
});
