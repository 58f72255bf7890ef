import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import type { State } from '@lilypad-arcade/arkanoid/rules';
import type { Page } from '@playwright/test';
import { Cabinet } from './support/cabinet.js';
import { expect, test } from './support/test.js';

const board = (page: Page) => page.getByRole('application', { name: 'Board' });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const cards = (page: Page) => page.getByRole('list', { name: 'Levels' }).getByRole('button');
const upload = (page: Page, text: string) =>
  page
    .getByLabel('Import')
    .setInputFiles({ name: 'set.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });

async function cell(page: Page, row: number, column: number) {
  await board(page).scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await board(page).boundingBox())!;
  return { x: x + ((column + 0.5) * width) / 13, y: y + ((row + 0.5) * height) / 18 };
}

async function type(page: Page, ...keys: string[]) {
  await board(page).focus();
  for (const key of keys) await page.keyboard.press(key);
}

async function exported(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}

test.use({ hasTouch: true });
test.beforeEach(({ page }) => page.goto('#/editor'));

test('a mirrored mouse drag skips no cell, is undone whole, and survives a reload', async ({
  page,
}) => {
  await page.getByRole('radio', { name: 'Red' }).check();
  await page.getByRole('switch', { name: 'Mirror' }).click();
  const [from, to] = [await cell(page, 2, 0), await cell(page, 2, 4)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await page.keyboard.press('Control+z');
  await expect(page.getByText('Nothing to break yet')).toBeVisible();
  await page.keyboard.press('Control+Shift+z');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  expect(await exported(page)).toContain('RRRRR...RRRRR');
});

test('a finger paints by dragging', async ({ page, context }) => {
  const touch = await context.newCDPSession(page);
  const [from, to] = [await cell(page, 1, 3), await cell(page, 8, 3)];
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(page.getByText('8 bricks to break')).toBeVisible();
});

test('the keyboard paints, and a sealed brick is pointed out', async ({ page }) => {
  await type(
    page,
    '#',
    'ArrowRight',
    'Space',
    'Shift+ArrowRight',
    'Shift+ArrowDown',
    'Shift+ArrowDown',
  );
  await type(page, 'Shift+Home', 'Shift+ArrowUp', 'ArrowRight', 'b');
  await expect(page.getByText('Row 2, column 2: blue, out of reach')).toBeVisible();
  await expect(page.getByText('can never reach 1 brick,')).toBeVisible();
  await type(page, 'ArrowDown', 'Delete', 'Tab');
  await expect(page.getByText('1 brick to break')).toBeVisible();
  await expect(button(page, 'Undo')).toBeFocused();
});

test('levels are named, copied, moved, deleted, brought back and played in order', async ({
  page,
}) => {
  await button(page, 'Add round').click();
  await page.getByLabel('Name').fill('<b>Dawn</b>');
  await button(page, 'Copy').click();
  await button(page, 'Earlier').click();
  await button(page, 'Delete').click();
  await expect(cards(page)).toHaveText(['1. <b>Dawn</b>']);
  await button(page, 'Undo delete').click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await expect(cards(page)).toHaveText(['1. <b>Dawn</b> copy', '2. <b>Dawn</b>']);
  await button(page, 'Play the set').click();
  const cabinet = await new Cabinet(page.locator('arcade-arkanoid')).whenDrawn();
  expect((await cabinet.state<State>()).grid.name).toBe('<b>Dawn</b> copy');
});

test('a test play starts at once, and both ways back lead to the level', async ({ page }) => {
  await type(page, 'r');
  const cabinet = new Cabinet(page.locator('arcade-arkanoid'));
  await button(page, 'Test play').click();
  await expect.poll(() => cabinet.phase()).toBe('playing');
  expect((await cabinet.state<State>()).grid.remaining).toBe(1);
  await cabinet.press('Escape');
  await cabinet.button('Exit').click();
  await expect(cabinet.element).toHaveCount(0);
  await button(page, 'Test play').click();
  await button(page, 'Back to the editor').click();
  await expect(button(page, 'Test play')).toBeFocused();
});

test('an export imports again, and a bad file changes nothing', async ({ page }) => {
  await type(page, 's');
  const text = await exported(page);
  await upload(page, text);
  await expect(page.getByText('Added 1 level from “set.txt”.')).toBeVisible();
  const both = await exported(page);
  expect(both.match(/^S\.{12}$/gm)).toHaveLength(2);
  await upload(page, text.replace('S...', 'S.?.'));
  await expect(page.getByText(/Nothing was added.*line \d+, column 3/i)).toBeVisible();
  expect(await exported(page)).toBe(both);
});

test('a shared level plays from its link in a fresh profile', async ({ page, browser }) => {
  await type(page, 'p', 'ArrowRight', 's');
  await button(page, 'Share').click();
  const friend = await browser.newPage();
  await friend.goto(await page.getByLabel('Share link').inputValue());
  const cabinet = await new Cabinet(friend.locator('arcade-arkanoid')).whenDrawn();
  await cabinet.press('Enter');
  await expect.poll(() => cabinet.phase()).toBe('playing');
  const { cells } = (await cabinet.state<State>()).grid;
  expect(cells.flatMap((brick) => brick?.kind ?? [])).toEqual(['P', 'S']);
  await friend.close();
});

test('without storage the editor works, and says that nothing is saved', async ({ page }) => {
  await page.addInitScript(
    `IDBFactory.prototype.open = () => { throw new DOMException('No.', 'SecurityError'); }`,
  );
  await page.reload();
  await type(page, 'r');
  await expect(page.getByText('1 brick to break')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('not being saved');
});

test('the editor fits every screen and passes the accessibility checks', async ({ page }) => {
  await button(page, 'Add round').click();
  await button(page, 'Share').click();
  for (const [width, height] of [
    [1440, 900],
    [844, 390],
    [320, 640],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  }
});

test('a full set is shown a page at a time, and takes no more', async ({ page }) => {
  await type(page, 'r');
  const one = await exported(page);
  await upload(page, `${one}\n`.repeat(999));
  await expect(page.getByText('Added 999 levels')).toBeVisible();
  await upload(page, one);
  await expect(page.getByText(/Nothing was added.*1,001 levels/)).toBeVisible();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await page.getByLabel('Levels shown').selectOption('999');
  await expect(cards(page)).toHaveText(['1000. Level 1']);
});
