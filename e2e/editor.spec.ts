import { AxeBuilder } from '@axe-core/playwright';
import type { State } from '@lilypad-arcade/arkanoid/rules';
import type { Page } from '@playwright/test';
import { Cabinet } from './support/cabinet.js';
import {
  addLevels,
  board,
  button,
  cards,
  cell,
  download,
  exported,
  fillDisk,
  saved,
  type,
  upload,
} from './support/editor.js';
import { fixture, importBackup } from './support/storage.js';
import { expect, test } from './support/test.js';

async function centreOf(page: Page, name: string) {
  await button(page, name).scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await button(page, name).boundingBox())!;
  return [x + width / 2, y + height / 2] as const;
}

test.use({ hasTouch: true });
test.beforeEach(({ page }) => page.goto('#/editor'));

test('a mirrored mouse drag skips no cell, is undone whole, and survives a reload', async ({
  page,
}) => {
  await page.getByRole('radio', { name: 'Red', exact: true }).check();
  await page.getByRole('switch', { name: 'Mirror' }).click();
  const [from, to] = [await cell(page, 2, 0), await cell(page, 2, 4)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await page.keyboard.press('Control+z');
  await expect(page.getByText('Nothing to break yet')).toBeVisible();
  await page.keyboard.press('Control+Shift+z');
  await saved(page);
  await page.reload();
  expect(await exported(page)).toContain('RRRRR...RRRRR');
});

test('fingers paint by dragging, each on its own, and are undone together', async ({
  page,
  context,
}) => {
  const session = await context.newCDPSession(page);
  const touch = (
    type: 'touchStart' | 'touchMove' | 'touchEnd',
    ...touchPoints: { x: number; y: number }[]
  ) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const finger = async (id: number, row: number) => ({ id, ...(await cell(page, row, 3 * id)) });
  await touch('touchStart', await finger(1, 1));
  await touch('touchStart', await finger(1, 1), await finger(2, 1));
  await touch('touchMove', await finger(1, 8), await finger(2, 2));
  await touch('touchEnd', await finger(1, 8));
  await touch('touchMove', await finger(2, 4));
  await touch('touchEnd');
  await expect(page.getByText('12 bricks to break')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(page.getByText('No levels yet')).toBeVisible();
});

test('shortcuts work on a Cyrillic keyboard', async ({ page }) => {
  await board(page).dispatchEvent('keydown', { key: 'к', code: 'KeyR' });
  await expect(page.getByText('Row 1, column 1: Red')).toBeVisible();
  await board(page).dispatchEvent('keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
  await expect(page.getByText('Row 1, column 1: empty')).toBeVisible();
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
  await expect(page.getByText('Row 2, column 2: Blue, for fireflies only')).toBeVisible();
  await expect(page.getByText('Only fireflies can reach 1 brick,')).toBeVisible();
  await type(page, 'ArrowDown', 'Delete', 'Tab');
  await expect(page.getByText('Only fireflies')).toBeHidden();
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
  await button(page, 'Undo').click();
  await saved(page);
  await page.reload();
  await expect(cards(page)).toHaveText(['1. <b>Dawn</b> copy', '2. <b>Dawn</b>']);
  await button(page, 'Play the set').click();
  const cabinet = await new Cabinet(page.locator('arcade-arkanoid')).whenDrawn();
  expect((await cabinet.state<State>()).grid.name).toBe('<b>Dawn</b> copy');
});

test('a double press acts once, except on buttons that take a step', async ({
  stopClock,
  page,
}) => {
  await addLevels(page, 'ABCDEF');
  await button(page, 'Later').dblclick();
  await button(page, 'Copy').dblclick();
  await expect(cards(page)).toHaveText([/B/, /C/, /A/, /A copy/, /D/, /E/, /F/]);
  await button(page, 'Delete').dblclick();
  await expect(cards(page)).toHaveCount(6);
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(cards(page)).toHaveCount(5);
  await button(page, 'Undo').dblclick();
  await expect(cards(page)).toHaveCount(7);

  await stopClock();
  await button(page, 'Copy').press('Enter');
  await button(page, 'Copy').press('Space');
  await expect(cards(page)).toHaveCount(8);
  await button(page, 'Undo').press('Enter');
  const place = await centreOf(page, 'Delete');
  for (const waitMs of [400, 200, 0]) {
    await page.touchscreen.tap(...place);
    await page.clock.runFor(waitMs);
  }
  await expect(cards(page)).toHaveCount(5);
});

test('a test play starts at once, and no way back leaves an entry in the history', async ({
  page,
}) => {
  await type(page, 'r');
  const cabinet = new Cabinet(page.locator('arcade-arkanoid'));
  const waysBack = [
    () => page.goBack(),
    () => cabinet.press('Escape').then(() => cabinet.button('Exit').click()),
    // The site's logo lies under this button.
    () => button(page, 'Back to the editor').dblclick(),
    () => page.reload(),
  ];
  for (const goBack of waysBack) {
    await button(page, 'Test play').dblclick();
    await expect.poll(() => cabinet.phase()).toBe('playing');
    expect((await cabinet.state<State>()).grid.remaining).toBe(1);
    await goBack();
    await expect(cabinet.element).toHaveCount(0);
    await expect(page.getByText('1 brick to break')).toBeVisible();
    await expect.poll(() => page.evaluate('history.state')).toBeNull();
  }
  await page.goForward();
  await expect.poll(() => cabinet.phase()).toBe('playing');
  await page.goBack();
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});

test('a key that is still being tapped does not start the test play again', async ({
  page,
  stopClock,
}) => {
  await type(page, 'r');
  await button(page, 'Test play').click();
  await stopClock();
  await page.goBack();
  await expect(page.locator('dialog')).toHaveCount(0);
  await expect(button(page, 'Test play')).toBeFocused();
  await page.keyboard.press('Space');
  await expect(page.locator('dialog')).toHaveCount(0);
  await page.clock.runFor(500);
  await page.keyboard.press('Space');
  await expect(button(page, 'Back to the editor')).toBeVisible();
});

test('two tabs follow each other, and undo only their own work', async ({ page, context }) => {
  await addLevels(page, 'AB');
  const other = await context.newPage();
  await other.goto(page.url());
  await type(page, 'ArrowRight', 'b');
  await other.getByLabel('Name').fill('Gate');
  await button(other, 'Later').click();
  await expect(cards(page)).toHaveText(['1. B', '2. Gate']);
  await expect(page.getByLabel('Name')).toHaveValue('Gate');
  await expect(other.getByText('2 bricks to break')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(other.getByText('1 brick to break')).toBeVisible();
  await button(other, 'Delete').click();
  await expect(page.getByText('“Gate” was deleted in another tab.')).toBeVisible();
  expect(await exported(page)).toBe('Level: B\nR............\n');
});

test('a level that meets a full disk outlasts other pages, and is not lost unasked', async ({
  page,
  stopClock,
}) => {
  await board(page).waitFor();
  await stopClock();
  const freeDisk = await fillDisk(page);
  await type(page, 'r');
  await expect(page.getByRole('alert')).toHaveText(/not being saved. The storage is full. Export/);
  await page.getByRole('link', { name: 'Settings' }).click();
  expect(await download(page, 'Export backup')).toContain('"R............"');
  await page.getByRole('link', { name: 'Editor' }).click();
  await expect(page.getByText('1 brick to break')).toBeVisible();
  await expect(page.getByText('Not saved')).toBeVisible();

  await freeDisk();
  const question = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await question).type()).toBe('beforeunload');
  await (await question).dismiss();
  // The clock is stopped, so this was the last try.
  await saved(page);
});

test('odd levels and a 1,001st from a backup play, export and import again', async ({
  page,
  context,
}) => {
  const layouts = ['R\nG?G', ...Array<string>(1000).fill('R')];
  const levels = layouts.map((layout, position) => ({
    id: `${position}`,
    game: 'arkanoid',
    name: 'n'.repeat(position ? 1 : 50),
    layout,
    position,
  }));
  await expect(page.getByText('No levels yet')).toBeVisible();
  const other = await context.newPage();
  await importBackup(other, JSON.stringify({ ...JSON.parse(fixture('backup-v1')), levels }));
  await page.getByText('Show the original').click();
  await expect(page.getByLabel('The original')).toHaveValue(/^n{50}\nR\nG\?G$/);
  await button(page, 'Play the set').click();
  await expect.poll(() => new Cabinet(page.locator('arcade-arkanoid')).phase()).toBe('playing');
  await button(page, 'Back to the editor').click();
  const text = await exported(page);
  await expect(page.getByText('Exported 1,000 levels, 1 of them mended.')).toBeVisible();

  await button(other, 'Erase everything').click();
  await button(other, 'Yes, erase it all').press('Enter');
  await expect(page.getByText('No levels yet')).toBeVisible();
  await upload(page, text);
  await expect(page.getByText('Added 1 set with 1,000 levels')).toBeVisible();
});

test('an export imports again, and a bad file changes nothing', async ({ page }) => {
  await type(page, 's');
  const text = await exported(page);
  await upload(page, text);
  await expect(page.getByRole('heading', { name: 'set 1 level', exact: true })).toBeVisible();
  expect(await exported(page)).toBe(text);
  await upload(page, text.replace('S...', 'S.?.'));
  await expect(page.getByText(/Nothing was added.*line \d+, column 3/i)).toBeVisible();
  expect(await exported(page)).toBe(text);
});

test('a shared level plays from its link in a fresh profile, and a reload finds it paused', async ({
  page,
  browser,
}) => {
  await type(page, 'p', 'ArrowRight', 's');
  await button(page, 'Share').click();
  const friend = await browser.newPage();
  await friend.goto(await page.getByLabel('Share link').inputValue());
  const cabinet = await new Cabinet(friend.locator('arcade-arkanoid')).whenDrawn();
  await cabinet.press('Enter');
  await expect.poll(() => cabinet.phase()).toBe('playing');
  const { cells } = (await cabinet.state<State>()).grid;
  expect(cells.flatMap((brick) => brick?.kind ?? [])).toEqual(['P', 'S']);
  await cabinet.whenLoaded();
  await cabinet.press('p');
  const paused = await cabinet.snapshot();
  await friend.reload();
  await expect(cabinet.button('Resume')).toBeVisible();
  expect(await cabinet.snapshot()).toEqual(paused);
  await friend.close();
});

test('a shared level is played alone, even if its link asks for a match', async ({ page }) => {
  await type(page, 'p');
  await button(page, 'Share').click();
  const link = await page.getByLabel('Share link').inputValue();
  await page.goto(link.replace('?', '?mode=versus&'));
  const cabinet = await new Cabinet(page.locator('arcade-arkanoid')).whenDrawn();
  await cabinet.press('Enter');
  await expect.poll(() => cabinet.phase()).toBe('playing');
  expect(await cabinet.state()).toMatchObject({ grid: { remaining: 1 }, lives: 3 });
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

test('the editor fits every screen, shows a share link, and passes the accessibility checks', async ({
  page,
}) => {
  await addLevels(page, 'ABCDEFGHIJKL');
  for (const [width, height] of [
    [1440, 900],
    [1366, 768],
    [844, 390],
    [320, 640],
  ]) {
    await page.setViewportSize({ width, height });
    await type(page, 'ArrowRight', 'g', '/', 'e');
    await button(page, 'Share').evaluate((share) => share.scrollIntoView({ block: 'end' }));
    await button(page, 'Share').click();
    await expect(page.getByLabel('Share link')).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
    if (width > 1000)
      expect(await page.evaluate('document.documentElement.scrollHeight')).toBe(height);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await type(page, '/', '/');
  }
});

test('a full set is shown a page at a time, and takes no more', async ({ page }) => {
  await type(page, 'r');
  const one = await exported(page);
  await upload(page, `${one}\n`.repeat(1000));
  await expect(cards(page)).toHaveCount(9);
  await button(page, 'New level').click();
  await expect(page.getByText('That would make 1,001 levels')).toBeVisible();
  await saved(page);
  await page.reload();
  await page.getByLabel('Levels shown').selectOption('990');
  await button(page, 'Next').scrollIntoViewIfNeeded();
  const place = await button(page, 'Next').boundingBox();
  await button(page, 'Next').click();
  await expect(cards(page)).toHaveText(['1000. Level 1']);
  expect((await button(page, 'Next').boundingBox())!.y).toBeCloseTo(place!.y, 0);
});
