import { expect, TAG, test } from '../support/languages/proofreader.js';
import { storageScript } from '../support/storage.js';
import { whenKeptOffline } from '../support/test.js';

test('the scores page and the hall read well with every kind of table', async ({
  page,
  proofreader,
}) => {
  proofreader.names.push('Pip', 'marathon', 'pinball');
  await page.clock.setFixedTime('2027-03-14T12:00:00Z');
  await page.goto('#/settings');
  await page.evaluate(`${await storageScript()};
    storage.withStorage(async ({ scores }) => {
      const add = (game, mode, score, record) =>
        scores.add({ game, mode, score, record, name: 'Pip', level: 12, date: Date.now() - score });
      const game = 'frogger-simple';
      const record = { format: 1, game, rulesVersion: 1, seed: 1, options: {}, ticks: 0, commands: '' };
      for (let run = 1; run <= 12; run++) await add(game, 'standard', run * 10000, record);
      await add('frogger-classic', 'single:daily:2027-03-14:slowed', 123450);
      await add('frogger-classic', 'single:daily:2027-03-13', 50);
      await add('arkanoid', 'marathon', 70);
      await add('pinball', 'standard', 9);
    })`);
  await page.goto('#/scores');
  for (const text of ['12 plays', 'Other recent runs', 'Played on 2', 'not in this arcade'])
    await expect(page.getByText(text)).toBeVisible();
  await proofreader.inspect('scores');

  await page.goto('#/');
  await expect(page.getByText('Your best')).toHaveCount(3);
  await page.keyboard.press('ArrowRight');
  await expect(page.getByText('Enter play')).toBeVisible();
  await proofreader.inspect('hall');
});

test('what is said when files do not arrive reads well', async ({ page, proofreader, faults }) => {
  const lost = TAG === 'fr' ? 'es' : 'fr';
  await page.route(new RegExp(`assets/(?:arkanoid|${lost})-`), (route) => route.abort());
  await page.goto('#/settings');
  const picker = page.locator('lilypad-language');
  await picker.getByRole('combobox').selectOption(lost);
  await expect(picker.getByRole('alert')).toBeVisible();
  await proofreader.inspect('language list', picker);

  await page.goto('#/play/arkanoid');
  await expect(page.getByText('failed to load')).toBeVisible();
  await proofreader.inspect('failure');
  expect(faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([]);
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the offer of an update reads well', async ({ page, host, proofreader }) => {
    // The pseudo-language must be loaded before the worker answers in the proofreader's place.
    await page.goto(`${host.url}?lang=${TAG}#/nowhere`);
    await whenKeptOffline(page);
    await page.evaluate(() => history.replaceState(null, '', './#/nowhere'));
    await host.redeploy();
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    const notice = page.getByRole('complementary');
    await expect(notice).toBeVisible();
    await proofreader.inspect('update', notice);
  });
});
