import { board, button, cell, exported, saved, type } from './support/editor.js';
import { Cabinet } from './support/cabinet.js';
import { expect, test } from './support/test.js';

test.use({ hasTouch: true });
test.beforeEach(({ page }) => page.goto('#/editor'));

test('a finger places a bonus on a small phone, and the link and a reload keep it', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const names of [['Bomb'], ['Bad bonuses', 'Darkness']]) {
    for (const name of names) await page.getByRole('radio', { name }).tap();
    const { x, y } = await cell(page, 0, 1);
    await page.touchscreen.tap(x, y);
  }
  await expect(page.getByText('Row 1, column 2: Bomb, drops Darkness')).toBeVisible();
  await page.getByLabel('Author').fill('Ann');
  await page.getByRole('radio', { name: 'Bricks' }).tap();
  await page.getByLabel('Columns').selectOption('3');
  await saved(page);
  await page.reload();
  expect(await exported(page)).toBe('Level: Level 1\nAuthor: Ann\n.*.\nBonuses:\n.D.\n');
  await button(page, 'Share').click();
  await page.goto(await page.getByLabel('Share link').inputValue());
  const cabinet = await new Cabinet(page.locator('arcade-arkanoid')).whenDrawn();
  await cabinet.press('Enter');
  await expect.poll(() => cabinet.phase()).toBe('playing');
  expect(await cabinet.state()).toMatchObject({
    grid: { cells: expect.arrayContaining([expect.objectContaining({ kind: '*', bonus: 'D' })]) },
  });
});

test('a key means a brick or a bonus by the open page, and a test play has both', async ({
  page,
}) => {
  await type(page, 'm', 'h', '/', 'm', 'ArrowRight', 'n');
  await expect(page.getByRole('radio', { name: 'Bad bonuses' })).toBeChecked();
  await expect(page.getByText('Row 1, column 2: empty, takes no bonus')).toBeVisible();
  await type(page, '|', 'End', 'Delete');
  expect(await exported(page)).toContain('H...........H\nBonuses:\nM............\n');
  await button(page, 'Test play').click();
  const cabinet = new Cabinet(page.locator('arcade-arkanoid'));
  await expect.poll(() => cabinet.phase()).toBe('playing');
  expect(await cabinet.state()).toMatchObject({
    grid: { cells: expect.arrayContaining([expect.objectContaining({ kind: 'H', bonus: 'M' })]) },
  });
});

test('a gamepad gets onto the board, draws, places a bonus, undoes and leaves', async ({
  page,
  gamepad,
  stopClock,
}) => {
  await stopClock();
  await page.reload();
  await page.getByLabel('Name').focus();
  await gamepad.plugIn();
  await gamepad.goTo(board(page));
  await gamepad.press('RB');
  await gamepad.hold('A');
  await gamepad.press('right', 'right');
  await gamepad.release('A');
  await gamepad.press('X', 'left', 'Y', 'RB', 'A', 'left', 'A', 'LT', 'B');
  await expect(page.getByRole('radio', { name: '500 points' })).toBeFocused();
  expect(await exported(page)).toContain('OO...........\nBonuses:\n.1...........\n');
});
