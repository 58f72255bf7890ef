import { readFileSync } from 'node:fs';
import { rules as arkanoid } from '@lilypad-arcade/arkanoid/rules';
import { IDLE, restoreRun, type Rules } from '@lilypad-arcade/engine';
import { rules as classic } from '@lilypad-arcade/frogger-classic/rules';
import { rules as simple } from '@lilypad-arcade/frogger-simple/rules';
import type { SavedRun } from '@lilypad-arcade/storage';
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
    page.getByText('Added 3 scores, 1 level, 11 settings and progress in 1 game.'),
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
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toEqual(JSON.parse(TEXT));

  await button('Erase everything').click();
  await button('Yes, erase it all').click();
  await expect(page.getByText('Everything has been erased.')).toBeVisible();
  for (const volume of volumes) await expect(volume).toHaveValue(standard);
  await volumes[1].fill('15');
  await expect(volumes[0]).toHaveValue('15');
});

test('a cut-off file says so', async ({ page }) => {
  await importBackup(page, TEXT.slice(0, -50));
  await expect(page.getByText('nothing was changed. The backup is cut off')).toBeVisible();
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

for (const rules of [arkanoid, classic, simple] as unknown as Rules[]) {
  test(`the kept snapshot of ${rules.id} opens and plays on`, () => {
    const saves: SavedRun[] = JSON.parse(fixture('database-v1')).saves;
    const { snapshot, score, level, lives } = saves.find(({ game }) => game === rules.id)!;
    const run = restoreRun(rules, snapshot as never);
    expect(run.status).toMatchObject({ score, level, lives, outcome: 'playing' });
    const { tick } = run;
    run.step(IDLE);
    expect(run.tick).toBe(tick + 1);
  });
}
