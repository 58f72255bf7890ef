import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './support/test.js';
import { addScores } from './support/scores.js';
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
  const daily = page.getByRole('table', { name: 'Arcade · Daily Mar 14, 2027 · Slowed' });
  await expect(daily).toContainText('2,350');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.clock.setFixedTime('2027-03-15T00:00:00Z');
  await page.reload();
  await expect(page.getByRole('table')).toHaveCount(2);
  await expect(daily).toContainText('2,350');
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

test('every score can be found: in low places, and of unknown modes and games', async ({
  page,
}) => {
  await addScores(page, [
    ...Array.from({ length: 102 }, (_, run): [string, string, number] => [
      'arkanoid',
      'standard',
      500 - run,
    ]),
    ['frogger-classic', 'marathon:slowed', 71],
    ['snake', 'standard', 72],
  ]);
  await page.goto('#/scores');
  await expect(page.getByRole('table', { name: 'marathon · Slowed' })).toContainText('71');
  await expect(page.getByRole('table', { name: 'snake' })).toContainText('72');

  const rows = page.getByRole('table', { name: 'Arkanoid' }).locator('tbody tr');
  await expect(rows).toHaveCount(10);
  await page.getByRole('button', { name: 'Lower places' }).click();
  await expect(rows).toHaveCount(90);
  await expect(rows.first()).toHaveText(/^\s*11\s*Pip\s*490/);
  await page.getByRole('combobox', { name: 'Places in Arkanoid' }).selectOption('Places 101–102');
  await expect(rows).toHaveText([/101\s*Pip\s*400/, /102\s*Pip\s*399/]);
});

test('a run with a record can be watched and raced, also a recent one outside the top ten', async ({
  page,
}) => {
  await page.goto('#/settings');
  await page.evaluate(`${await storageScript()};
    storage.withStorage(async ({ scores }) => {
      const game = 'frogger-simple';
      const record = { format: 1, game, rulesVersion: 1, seed: 1, options: {}, ticks: 0, commands: '' };
      for (let run = 1; run <= 12; run++) {
        const score = { id: 'run-' + run, game, mode: 'standard', name: 'Pip', score: 100 - run, level: 1, date: run };
        await scores.add({ ...score, record: [1, 12].includes(run) ? record : undefined });
      }
    })`);
  await page.goto('#/scores');
  await expect(page.getByRole('link', { name: 'Watch' })).toHaveCount(2);
  await expect(
    page.getByRole('table', { name: 'Recent runs' }).getByRole('link', { name: "Race Pip's 88" }),
  ).toHaveAttribute('href', '#/play/frogger-simple?race=device.run-12');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
