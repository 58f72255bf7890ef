import { readFileSync } from 'node:fs';
import { fixture, importBackup } from './support/storage.js';
import { expect, test } from './support/test.js';

const TEXT = fixture('backup-v1');

test('a backup goes in and out, erasing asks first, and other tabs follow', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.goto('#/settings');
  const button = (name: string) => page.getByRole('button', { name });
  const volumes = [page, other].map((tab) => tab.getByLabel('Music volume'));
  const standard = await volumes[1].inputValue();

  await importBackup(page, `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`);
  await expect(
    page.getByText('Added 3 scores, 1 level, 11 settings, and progress in 1 game.'),
  ).toBeVisible();
  for (const volume of volumes) await expect(volume).toHaveValue('35');
  await importBackup(page, TEXT);
  await expect(page.getByText('Nothing to add')).toBeVisible();

  await button('Erase everything').click();
  await expect(button('Keep everything')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button('Erase everything')).toBeFocused();
  const download = page.waitForEvent('download');
  await button('Export backup').click();
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toEqual({
    ...JSON.parse(TEXT),
    version: 4,
    sets: [],
    standings: [],
    saves: [],
  });

  await button('Erase everything').click();
  await button('Yes, erase it all').click();
  await expect(page.getByText('Everything has been erased.')).toBeVisible();
  for (const volume of volumes) await expect(volume).toHaveValue(standard);
  await volumes[1].fill('15');
  await expect(volumes[0]).toHaveValue('15');
});

test('an import says which settings it kept, and replaces them on request', async ({ page }) => {
  await page.goto('#/settings');
  await page.getByLabel('Music volume').fill('15');
  await importBackup(page, TEXT);
  await expect(
    page.getByText("Kept your own settings, where the backup's differ: music volume."),
  ).toBeVisible();
  await expect(page.getByLabel('Music volume')).toHaveValue('15');
  await page.getByRole('button', { name: "Replace them with the backup's" }).click();
  await expect(page.getByLabel('Music volume')).toHaveValue('35');
});

test('an import that is left behind shows again, with its result, on coming back', async ({
  page,
}) => {
  await page.goto('#/settings');
  await page.getByRole('button', { name: 'Import backup' }).waitFor();
  // A slow disk.
  await page.evaluate(`{
    const read = Blob.prototype.arrayBuffer;
    const disk = new Promise((resolve) => (window.finishReading = resolve));
    Blob.prototype.arrayBuffer = function () { return disk.then(() => read.call(this)); };
  }`);
  await importBackup(page, TEXT);
  await page.getByRole('link', { name: 'Games' }).click();
  await expect(page.getByText('Importing')).toHaveCount(0);
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(page.getByText('Importing backup.json…')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Erase everything' })).toBeDisabled();
  await page.evaluate('finishReading()');
  await expect(page.getByText(/^\s*Added /)).toBeVisible();
  await expect(page.getByRole('button', { name: 'Erase everything' })).toBeEnabled();
});

test('erasing ends the open run, and a backup brings it back', async ({ page, openGame }) => {
  const game = await openGame('frogger-simple');
  await game.press('Space', 'ArrowUp');
  await game.advance(3);
  await game.press('p');
  const before = await game.snapshot();
  await game.choose('Settings');
  const download = page.waitForEvent('download');
  await game.button('Export backup').click();
  const backup = readFileSync(await (await download).path(), 'utf8');
  await game.button('Erase everything').click();
  await game.button('Yes, erase it all').click();
  await game.button('Done').click();
  await expect(game.button('Play')).toBeVisible();
  await expect(game.button('Continue')).toHaveCount(0);

  await importBackup(page, backup);
  await expect(page.getByText('Added 1 unfinished run.')).toBeVisible();
  await page.goto('#/play/frogger-simple');
  await expect(game.button('Resume')).toBeVisible();
  expect(await game.snapshot()).toEqual(before);
});

test('erasing also clears the editor of another tab', async ({ page, context }) => {
  await importBackup(page, TEXT);
  await expect(page.getByText('1 level')).toBeVisible();
  const other = await context.newPage();
  await other.goto('#/editor');
  const level = other.getByRole('list', { name: 'Levels' }).getByText('Gate');
  await expect(level).toBeVisible();
  await page.getByRole('button', { name: 'Erase everything' }).click();
  await page.getByRole('button', { name: 'Yes, erase it all' }).click();
  await expect(level).toHaveCount(0);
  await expect(other.getByRole('application', { name: 'Board' })).toBeVisible();
});

test('a cut-off file says so', async ({ page }) => {
  await importBackup(page, TEXT.slice(0, -50));
  await expect(page.getByText('nothing was changed. The backup is cut off')).toBeVisible();
});

test('a backup in UTF-16 imports, and one in Windows-1252 is refused by name', async ({ page }) => {
  const text = TEXT.replace('🐸', '');
  const choose = (buffer: Buffer) =>
    page.locator('input[type=file]').setInputFiles({ name: 'backup.json', mimeType: '', buffer });
  await page.goto('#/settings');
  await choose(Buffer.from(text, 'latin1'));
  await expect(page.getByText(/nothing was changed.*Windows-1252/)).toBeVisible();
  await choose(Buffer.from(`\uFEFF${text}`, 'utf16le').swap16());
  await expect(page.getByText('Added 3 scores')).toBeVisible();
  await page.goto('#/scores');
  await expect(page.getByText('Zoë').first()).toBeVisible();
});

test('an imported level that Arkanoid cannot read does not break the editor', async ({ page }) => {
  const backup = JSON.parse(TEXT);
  backup.levels.unshift({
    id: 'odd',
    game: 'arkanoid',
    name: 'Odd',
    layout: '?!\nR',
    position: -1,
  });
  await importBackup(page, JSON.stringify(backup));
  await expect(page.getByText('2 levels')).toBeVisible();
  await page.goto('#/editor');
  await expect(page.getByRole('application', { name: 'Board' })).toBeVisible();
  await page.getByRole('list', { name: 'Levels' }).getByText('Gate').click();
  await expect(page.getByText('12 bricks to break')).toBeVisible();
});
