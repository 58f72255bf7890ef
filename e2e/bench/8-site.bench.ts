import { test, whenKeptOffline } from '../support/test.js';
import { GAMES, open } from './measuring.js';
import { backupOf } from './samples.js';
import { stopwatch } from './stopwatch.js';

const status = (text: RegExp): [string, string, RegExp] => [
  'lilypad-backup',
  '[role=status]',
  text,
];

for (const count of [1000, 10_000, 100_000]) {
  test(`With ${count.toLocaleString('en')} scores`, async ({ page, context }) => {
    const time = await stopwatch(page);
    const file = backupOf(count);
    const choose = () => page.locator('lilypad-backup input').setInputFiles(file);
    await page.goto('#/settings');
    await whenKeptOffline(page);
    await time.press('Import, CPU not slowed', choose, status(/Added/), 1);
    await page.getByRole('button', { name: 'Erase everything' }).press('Enter');
    await page.getByRole('button', { name: 'Yes, erase it all' }).press('Enter');
    await page.getByText('Everything has been erased.').waitFor();
    await time.press('Import a backup', choose, status(/Added/));
    await time.click(
      'Export one',
      page.locator('lilypad-backup .actions button'),
      status(/Exported/),
    );
    await time.click('Open the scores', page.locator('nav [href="#/scores"]'), ['tbody tr']);
    const places = page.locator('select[aria-label^=Places]').first();
    await places.waitFor();
    const index = (await places.locator('option').count()) - 2;
    await time.press('Show low places', () => places.selectOption({ index }), [
      'tbody tr:nth-child(50)',
    ]);
    await time.click('Open the hall', page.locator('nav [href="#/"]'), ['.hall', /Your best/]);

    await context.setOffline(true);
    await time.load('Second visit, hall', '', ['.hall', /Your best/]);
    await time.load('Second visit, Arkanoid', '#/play/arkanoid', [
      'arcade-arkanoid',
      '[part~=play-button]',
    ]);
  });
}

for (const each of GAMES) {
  test(`Playing ${each.rules.id}`, async ({ page }) => {
    const time = await stopwatch(page);
    const game = await open(page, each);
    const inPhase = (phase: string): [string, string] => [`arcade-${each.rules.id}`, `.${phase}`];
    await time.click('Play', game.part('play-button'), inPhase('playing'));
    await time.press('Pause', () => game.press('KeyP'), inPhase('paused'));
    await time.click('Restart', game.part('restart-button'), inPhase('playing'));
  });

  test(`Languages, ${each.rules.id}`, async ({ page }) => {
    const time = await stopwatch(page);
    const game = await open(page, each);
    const tag = `arcade-${each.rules.id}`;
    await time.click('Open More', game.part('more-button'), [tag]);
    await time.click('Open Settings', game.part('settings-button'), [tag, 'dialog[open]']);
    for (const language of ['de', 'ja']) {
      const choose = () => page.locator('#language').selectOption(language);
      await time.press(`Change to ${language}`, choose, [tag, `[part=cabinet][lang=${language}]`]);
    }
  });
}
