import type { Page } from '@playwright/test';
import type { Cabinet } from '../support/cabinet.js';
import { fixture, importBackup } from '../support/storage.js';
import { expect, test } from '../support/test.js';

/** Opens the database as another program would, and runs a script on its `request`. */
async function tamper(page: Page, version: number, script = '') {
  await page.evaluate(`new Promise((resolve, reject) => {
    const request = indexedDB.open('lilypad-arcade', ${version});
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      ${script};
      resolve(request.result.close());
    };
  })`);
}

async function playsButWarns(game: Cabinet, cause: string) {
  await game.button('Play').click();
  await game.loseToTraffic();
  await game.waitOutEnding();
  await expect(game.part('score')).toHaveText('10');
  await expect(game.element.getByText('Scores are not being saved')).toContainText(cause);
}

async function scoresPageWarns(page: Page, cause: string) {
  await page.goto('#/scores');
  await expect(page.getByRole('alert')).toContainText(cause);
  await expect(page.getByRole('link', { name: 'Play Arkanoid' })).toBeVisible();
}

test('denied: the game plays and says so', async ({ page, openGame }) => {
  await page.addInitScript(
    `IDBFactory.prototype.open = () => { throw new DOMException('Denied', 'SecurityError'); }`,
  );
  await playsButWarns(await openGame('frogger-simple'), 'does not allow storage');
  await scoresPageWarns(page, 'does not allow storage');
});

test('full: the game plays and says so', async ({ page, context, openGame, portalUrl }) => {
  const session = await context.newCDPSession(page);
  const { origin } = new URL(portalUrl);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await playsButWarns(await openGame('frogger-simple'), 'storage is full');
});

test('a database without its stores: the game plays and says so', async ({ page, openGame }) => {
  await page.addInitScript(`indexedDB.open('lilypad-arcade', 1)`);
  await playsButWarns(await openGame('frogger-simple'), 'cannot be read or written');
  await scoresPageWarns(page, 'cannot be read or written');
});

test('a damaged record does not hide the rest', async ({ page }) => {
  await importBackup(page, fixture('backup-v1'));
  await expect(page.getByText('Added 3 scores')).toBeVisible();
  await tamper(
    page,
    1,
    `request.result.transaction('scores', 'readwrite').objectStore('scores')
    .put({ id: 'bad', game: 'frogger-simple', mode: 'standard', negatedScore: -999, date: 1 })`,
  );
  await page.goto('#/scores');
  await expect(page.getByRole('table', { name: 'Frogger-simple' }).getByRole('row')).toHaveText([
    /Name/,
    /120/,
    /40/,
  ]);
});

test('closed by an upgrade, then too new: the game plays and says so', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple');
  await expect.poll(() => page.evaluate(() => indexedDB.databases())).toHaveLength(1);
  await tamper(page, 2);
  await playsButWarns(game, 'Another tab has upgraded');

  await page.reload();
  await playsButWarns(await game.whenLoaded(), 'newer version');
  await scoresPageWarns(page, 'newer version');
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([
    { name: 'lilypad-arcade', version: 2 },
  ]);
});
