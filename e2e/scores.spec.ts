import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './support/test.js';
import { importBackup, storageScript, fixture } from './support/storage.js';

test('shows the top table, the plays and a chart, and marks the daily table', async ({ page }) => {
  await page.clock.setFixedTime('2027-03-14T12:00:00Z');
  await importBackup(page, fixture('backup-v1'));
  await expect(page.getByText('Added 3 scores')).toBeVisible();
  await page.goto('#/scores');
  await expect(page.getByRole('table', { name: 'Frogger-simple' }).getByRole('row')).toHaveText([
    /Level\s*Date/,
    /Zoë 🐸\s*120\s*3\s*3\/1\d\/27/,
    /40\s*2/,
  ]);
  await expect(page.getByText('2 plays')).toBeVisible();
  await expect(page.getByRole('img', { name: 'oldest first: 120, 40' })).toBeVisible();
  const daily = page.getByRole('table', { name: 'Arcade · Daily challenge · Slowed' });
  await expect(daily).toContainText('2350');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.clock.setFixedTime('2027-03-15T00:00:00Z');
  await page.reload();
  await expect(page.getByRole('table')).toHaveCount(1);
  await expect(daily).toHaveCount(0);
});

test('two tabs add 50 scores each, and an open page counts all 100 and keeps its focus', async ({
  page,
  context,
}) => {
  await page.goto('#/scores');
  const link = page.getByRole('link', { name: 'Play Frogger-simple' });
  await link.focus();
  const script = await storageScript();
  const tabs = [await context.newPage(), await context.newPage()];
  for (const tab of tabs) await tab.goto('#/settings');
  await Promise.all(
    tabs.map((tab, index) =>
      tab.evaluate(`${script};
        storage.openStorage().then(async ({ scores }) => {
          for (let run = 1; run <= 50; run++)
            await scores.add({ game: 'frogger-simple', mode: 'standard', name: 'Tab ${index}', score: 2 * run + ${index}, level: 1 });
        })`),
    ),
  );
  await expect(page.getByText('100 plays')).toBeVisible();
  await expect(page.getByRole('row').nth(1)).toHaveText(/Tab 1\s*101/);
  await expect(page.getByRole('row').nth(2)).toHaveText(/Tab 0\s*100/);
  await expect(link).toBeFocused();
});
