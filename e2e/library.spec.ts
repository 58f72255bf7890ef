import AxeBuilder from '@axe-core/playwright';
import { createBot } from '@lilypad-arcade/arkanoid/bot';
import { rules, type State } from '@lilypad-arcade/arkanoid/rules';
import { SimulatedGamepad } from '@lilypad-arcade/playwright';
import type { Page } from '@playwright/test';
import { Cabinet } from './support/cabinet.js';
import { saved, type } from './support/editor.js';
import { fixture, importBackup } from './support/storage.js';
import { expect, test } from './support/test.js';

const grid = (top: string) => [top.padEnd(14, '.'), ...Array(17).fill('.'.repeat(14))];
const level = (author: string, name: string, bricks: string) =>
  ['Level:', author, name, 'Bricks:', ...grid(bricks), 'Bonus:', ...grid(''), ''].join('\r\n');

const POND = [
  level('<b>Zoë</b>', 'Reeds', '......d'),
  level('<b>Zoë</b>', 'Wall', 'E'),
  level('Pip', 'Fuse', '......*a'),
].join('');
const ROADS = 'Level: Gate\nRSR';

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const card = (page: Page, name: string) =>
  page.getByRole('listitem').filter({ has: page.getByRole('heading', { name }) });

async function pick(page: Page, files: Record<string, string>) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Import level files').click();
  await (
    await choosing
  ).setFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: '',
      buffer: Buffer.from(text, 'latin1'),
    })),
  );
}

const dragged = (page: Page, files: Record<string, string>) =>
  page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));

test('files come in by picker and by drop, once each, and another tab follows', async ({
  page,
  context,
}) => {
  test.slow();
  const other = await context.newPage();
  await other.goto('#/library');
  await page.goto('');
  await link(page, 'Library').click();
  await expect(page.getByText('Bring in level sets from LBreakout2')).toBeVisible();

  await pick(page, { Junk: 'Level: A\nR?', Pond: POND });
  await expect(page.getByRole('status')).toHaveText(
    'Added 1 set with 2 levels. Skipped 1 level with nothing to break. 1 file could not be imported.',
  );
  await expect(page.getByRole('listitem').first()).toContainText('Junk Line 2, column 2');
  for (const tab of [page, other])
    await expect(card(tab, 'Pond')).toContainText(/By <b>Zoë<\/b> and Pip\s+2 levels/);
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  const dataTransfer = await dragged(page, { Copy: POND, 'Roads.txt': ROADS });
  await page.dispatchEvent('h1', 'dragenter', { dataTransfer });
  await expect(page.getByText('Drop to import')).toBeVisible();
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  await expect(page.getByText('It is already here, as “Pond”.')).toBeVisible();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Your set', 'Pond', 'Roads']);

  await button(page, 'Levels of Pond').click();
  await button(page, 'Delete set').click();
  await expect(button(page, 'Keep it')).toBeFocused();
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  await button(page, 'Yes, delete it').click();
  for (const tab of [page, other])
    await expect(tab.getByRole('heading', { level: 2 })).toHaveText(['Your set', 'Roads']);
  await expect(link(page, 'Play Roads')).toBeFocused();
});

test("a set's run is continued, earns its own best, and opens later levels", async ({
  page,
  stopClock,
}) => {
  test.slow();
  await stopClock();
  await page.goto('#/library');
  await pick(page, { Pond: POND });
  await link(page, 'Play Pond').click();
  const game = await new Cabinet(page.locator('arcade-arkanoid')).whenLoaded();
  await game.press('Space');
  await game.playLike(rules, createBot(), ({ status }) => status.level === 2);
  await game.press('p');
  const paused = await game.snapshot();
  await game.button('Exit').click();
  await expect(card(page, 'Pond')).toContainText('1 of 2 cleared · Paused in level 2');
  await expect(link(page, 'Continue Pond')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(game.button('Resume')).toBeVisible();
  await page.reload();
  await expect(game.button('Resume')).toBeVisible();
  expect(await game.snapshot()).toEqual(paused);

  await game.whenLoaded();
  await game.button('Start screen').click();
  await expect(game.part('panel')).toContainText('Play gives it up.');
  await game.button('Continue').click();
  await game.button('Resume').click();
  await game.waitOutCount();
  await game.playLike(rules, createBot(), ({ status }) => status.outcome === 'won');
  const { score } = await game.status();
  await expect(game.element.getByText('New best!')).toBeAttached();
  await game.waitOutEnding();
  await game.button('Start screen').click();
  await expect(game.part('high-score')).toHaveText(String(score));

  await page.getByLabel('Start at level').selectOption('2. Fuse');
  await game.button('Play').click();
  await game.advance(5);
  await game.press('p');
  await page.reload();
  await expect(game.button('Resume')).toBeVisible();
  expect(await game.status()).toMatchObject({ level: 2, score: 0 });
  await game.button('Exit').click();
  await expect(card(page, 'Pond')).toContainText(`Your best ${score}`);

  await page.goto('#/play/arkanoid');
  await game.whenLoaded();
  await expect(game.part('high-score')).toHaveText('0');
  await expect(game.button('Continue')).toHaveCount(0);
});

test('a link to a set that is not here says so, and More leads to the library', async ({
  page,
  openGame,
}) => {
  const game = await openGame('arkanoid', 'set=elsewhere&level=200');
  await expect(page.getByRole('alert')).toContainText('This set is not in your library.');
  await game.openMore();
  await link(page, 'Level library').click();
  await expect(page).toHaveTitle(/^Level library/);
});

test('a set does not open without the code that saves its runs', async ({ page, faults }) => {
  await page.goto('#/library');
  await pick(page, { Roads: ROADS });
  await page.route('**/assets/features-*.js', (route) => route.abort());
  await link(page, 'Play Roads').click();
  await expect(page.getByRole('alert')).toContainText('This page failed to load.');
  await page.unrouteAll();
  await button(page, 'Retry').click();
  await expect(page.locator('arcade-arkanoid').getByText('Level 1 of 1')).toBeVisible();
  expect(faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([]);
});

test('an editor that is left while it opens does not take over the address', async ({ page }) => {
  await page.goto('#/library');
  await pick(page, { Roads: ROADS });
  const id = await card(page, 'Roads').getAttribute('data-id');
  await page.evaluate(() => {
    const leave = new MutationObserver(() => {
      if (!document.querySelector('arcade-arkanoid-editor')) return;
      leave.disconnect();
      location.hash = '#/scores';
    });
    leave.observe(document.body, { childList: true });
  });
  await page.goto(`#/editor?set=${id}`);
  await expect(page).toHaveTitle(/^Scores/);
  await expect(page).toHaveURL(/#\/scores$/);
});

test('arrow keys and a gamepad reach every set and its levels', async ({ page, stopClock }) => {
  const pad = new SimulatedGamepad(page);
  await stopClock();
  await page.goto('#/library');
  await pick(page, { Pond: POND, Roads: ROADS });
  await expect(page.getByText('3 sets')).toBeVisible();
  // The shelf fills over a few frames.
  await page.clock.runFor(50);
  await expect(card(page, 'Roads')).toBeVisible();
  await page.reload();
  await expect(link(page, 'Play Pond')).toBeFocused();
  await page.clock.runFor(50);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(link(page, 'Play Roads')).toBeFocused();

  await pad.plugIn();
  await pad.press('left', 'A');
  await expect(page.getByRole('dialog').getByRole('link', { name: '1. Reeds' })).toBeFocused();
  await expect(page.getByRole('dialog').getByRole('link', { name: '2. Fuse' })).toHaveCount(0);
  await pad.press('B');
  await expect(button(page, 'Levels of Pond')).toBeFocused();
  await pad.press('left', 'A');
  await expect(page.getByText('Pond · Level 1 of 2')).toBeVisible();
});

test('a drop shows what came of it, past a search, an open set and the scrolling', async ({
  page,
}) => {
  await page.goto('#/library');
  const names = Array.from('ABCDEFGHIJKL', (letter) => `Set ${letter}`);
  await pick(page, Object.fromEntries(names.map((name) => [name, `Level: ${name}\nR`])));
  await page.getByLabel('Find a set').fill('Set');
  await button(page, 'Levels of Set L').click();
  await expect(page.getByText('Added 12 sets')).not.toBeInViewport();
  await page.dispatchEvent('h1', 'drop', { dataTransfer: await dragged(page, { Roads: ROADS }) });
  await expect(page.getByText('Added 1 set')).toBeInViewport();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(card(page, 'Roads')).toBeVisible();
});

test("a phone's first screen has a set to play, and a nameless level is listed as untitled", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('#/library');
  await pick(page, { Roads: `${ROADS}\nLevel:\nR` });
  await button(page, 'Dismiss').click();
  await expect(link(page, 'Play Roads')).toBeInViewport();
  await expect(link(page, 'Make a level')).toBeInViewport();
  await expect(page.getByRole('heading', { level: 1 })).toBeInViewport();
  await button(page, 'Levels of Roads').click();
  await expect(page.getByRole('dialog')).toContainText('2. Untitled');
  await link(page, 'Edit').click();
  await expect(button(page, '2. Untitled')).toBeVisible();
});

test('edits to a set bring back no brick that its saved run has scored', async ({
  page,
  stopClock,
}) => {
  test.slow();
  await stopClock();
  await page.goto('#/library');
  await pick(page, { Roads: `Level: Row\n${'R'.repeat(13)}\n${ROADS}` });
  await link(page, 'Play Roads').click();
  const game = await new Cabinet(page.locator('arcade-arkanoid')).whenLoaded();
  await game.press('Space');
  await game.playLike(rules, createBot(), ({ status }) => status.score > 0);
  await game.press('p');
  const before = (await game.state()) as State;

  async function paintAndContinue(name: string, ...keys: string[]) {
    await game.button('Exit').click();
    await button(page, 'Levels of Roads').click();
    await link(page, 'Edit').click();
    await button(page, name).click();
    await type(page, ...keys);
    await saved(page);
    await page.goto('#/library');
    await link(page, 'Continue Roads').click();
    await expect(game.button('Resume')).toBeVisible();
    await game.whenLoaded();
    return game.state();
  }

  // The bomb makes it a set whose rules load late.
  expect(await paintAndContinue('2. Gate', '*')).toMatchObject(before);
  expect(await paintAndContinue('1. Row', 'ArrowDown', 'g')).toMatchObject({
    score: before.score,
    grid: { rows: 2, remaining: before.grid.remaining + 1 },
  });
  await game.button('Resume').click();
  await game.waitOutCount();
  await game.playLike(rules, createBot(), ({ status }) => status.score > before.score);

  await game.press('p');
  await game.button('Exit').click();
  await button(page, 'Levels of Roads').click();
  await link(page, 'Edit').click();
  await button(page, '1. Row').click();
  await button(page, 'Later').click();
  await saved(page);
  await page.goto('#/library');
  await button(page, 'Levels of Roads').click();
  const paused = page.getByRole('dialog').getByRole('listitem').filter({ hasText: '2. Row' });
  await expect(paused).not.toContainText('Not reached');
});

test('long lists fill in by themselves, and the set that a link names has the focus', async ({
  page,
}) => {
  const files = Array.from({ length: 11 }, (_, set) => [
    `Set ${set + 1}`,
    Array.from({ length: 20 }, (_level, index) => `Level: ${set}-${index}\nRSR\n`).join(''),
  ]);
  await page.goto('#/library');
  await pick(page, Object.fromEntries(files));
  const titles = page.getByRole('heading', { level: 2 });
  await expect(titles).toHaveCount(12);
  await page.getByLabel('Find a set or an author').fill('set 1');
  await expect(titles).toHaveText(['Set 1', 'Set 10', 'Set 11']);
  await page.getByLabel('Find a set or an author').clear();
  await expect(titles).toHaveCount(12);

  await page.goto(`#/library?set=${await card(page, 'Set 11').getAttribute('data-id')}`);
  await page.reload();
  await expect(link(page, 'Play Set 11')).toBeFocused();
  await expect(titles).toHaveCount(12);
  await expect(link(page, 'Play Set 11')).toBeInViewport();
  await link(page, 'Play Set 7').click();
  await button(page, 'Exit').waitFor();
  await page.goBack();
  await expect(link(page, 'Play Set 7')).toBeFocused();

  // The second half of a double click on Exit comes when the library is there.
  await link(page, 'Play Set 7').click();
  await button(page, 'Exit').click();
  await expect(link(page, 'Play Set 7')).toBeFocused();
  await expect(titles).toHaveCount(12);
  await button(page, 'Levels of Set 7').hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(link(page, 'Play Set 7')).toBeFocused();

  await button(page, 'Levels of Set 11').click();
  const levels = page.getByRole('dialog').getByRole('listitem');
  await expect(levels).toHaveCount(20);
  await levels.last().scrollIntoViewIfNeeded();
  await expect(levels.last().locator('canvas')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test('a card is as tall as the room that is kept for it', async ({ page }) => {
    await page.goto('#/library');
    const names = Array.from({ length: 12 }, (_, index) => `Set ${index}`);
    await pick(page, Object.fromEntries(names.map((name) => [name, `Level: ${name}\nRSR`])));
    await expect(card(page, 'Set 11')).toBeAttached();
    const heightOf = async (name: string) => (await card(page, name).boundingBox())!.height;
    await expect
      .poll(async () => Math.abs((await heightOf('Set 11')) - (await heightOf('Set 0'))))
      .toBeLessThan(8);
  });
});

async function importRows(page: Page, { count, cleared }: { count: number; cleared: number }) {
  const game = 'arkanoid';
  const levels = Array.from({ length: count }, (_, position) => ({
    id: `level-${position}`,
    game,
    name: 'Row',
    layout: 'RSR',
    position,
  }));
  const standings = [{ game, set: 'own', best: 0, cleared }];
  const backup = { ...JSON.parse(fixture('backup-v4')), sets: [], saves: [], levels, standings };
  await importBackup(page, JSON.stringify(backup));
  await expect(page.getByText(`${count} levels`)).toBeVisible();
}

test('a long set opens at the page of its last level reached, and a held key does not start it', async ({
  page,
}) => {
  await importRows(page, { count: 130, cleared: 99 });
  await page.goto('#/library');
  await button(page, 'Levels of Your set').focus();
  await page.keyboard.down('Enter');
  await expect(link(page, '100. Row')).toBeFocused();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  const shown = page.getByRole('dialog').getByRole('listitem');
  await expect(shown).toHaveCount(60);
  await expect(shown.first()).toContainText('61. Row');

  await button(page, 'Next').click();
  await expect(shown).toHaveCount(10);
  await expect(shown.last()).toContainText(/130\. Row\s+Not reached/);
  await page.getByLabel('Levels shown').selectOption('1–60');
  await link(page, '2. Row Cleared').click();
  await expect(page.getByLabel('Start at level')).toHaveValue('2');
});

test('the start screen offers every level that has been reached, however many', async ({
  page,
}) => {
  await importRows(page, { count: 130, cleared: 119 });
  await page.goto('#/play/arkanoid?set=own&level=110');
  const choice = page.getByLabel('Start at level');
  await expect(choice).toHaveValue('110');
  await choice.press('ArrowDown');
  await expect(choice).toHaveValue('111');
  await choice.press('End');
  await expect(choice).toHaveValue('120');
  await expect(choice.locator('option')).toHaveCount(120);
  await expect(page).toHaveURL(/level=120/);
});
