import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Cabinet } from '../support/cabinet.js';
import { fixture, importBackup } from '../support/storage.js';
import { expect, test } from '../support/test.js';
import { visit } from '../support/visit.js';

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

/** Writes fail for as long as the page's `full` is set. */
async function simulateDisk(page: Page) {
  await page.addInitScript(`
    for (const name of ['add', 'put']) {
      const write = IDBObjectStore.prototype[name];
      IDBObjectStore.prototype[name] = function (...given) {
        if (window.full) throw new DOMException('No room', 'QuotaExceededError');
        return write.apply(this, given);
      };
    }
  `);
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

test('a score that met a full disk is stored once there is room, and the warning goes', async ({
  page,
  openGame,
}) => {
  await simulateDisk(page);
  const game = await openGame('frogger-simple');
  await page.evaluate('window.full = true');
  await playsButWarns(game, 'storage is full');
  await page.evaluate('window.full = false');
  await expect(async () => {
    await page.clock.fastForward(30_000);
    await expect(game.element.getByText('not being saved')).toHaveCount(0, { timeout: 500 });
  }).toPass();
  await page.reload();
  await expect(game.part('high-score')).toHaveText('10');
});

test('on a full disk, a run outlives a visit to the hall, and a backup holds what is waiting', async ({
  page,
  openGame,
}) => {
  await simulateDisk(page);
  const game = await openGame('frogger-simple');
  await page.evaluate('window.full = true');
  await playsButWarns(game, 'storage is full');
  await game.button('Restart').click();
  await game.advance(30);
  await visit(page, '#/settings');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export backup' }).click();
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toMatchObject({
    scores: [{ score: 10 }],
    saves: [{ tick: 30 }],
  });

  await visit(page, '#/play/frogger-simple');
  await expect(game.button('Resume')).toBeVisible();
  expect(await game.tick()).toBe(30);
  await expect(game.part('high-score')).toHaveText('10');
  await expect(game.element.getByText('storage is full')).toBeVisible();
});

test('after the browser drops the connection, scores are stored again', async ({
  page,
  context,
  openGame,
  portalUrl,
}) => {
  const game = await openGame('frogger-simple');
  await expect.poll(() => page.evaluate(() => indexedDB.databases())).toHaveLength(1);
  const session = await context.newCDPSession(page);
  const { origin } = new URL(portalUrl);
  await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
  await game.press('Space');
  await game.loseToTraffic();
  const other = await context.newPage();
  await other.goto('#/scores');
  await expect(other.getByText('1 play', { exact: true })).toBeVisible();
  await expect(game.element.getByText('not being saved')).toHaveCount(0);
});

for (const granted of [true, false]) {
  test(`persistence is asked for after play, and ${granted ? 'granted' : 'refused with a reminder'}`, async ({
    page,
    openGame,
  }) => {
    await page.addInitScript(
      `window.asked = 0; navigator.storage.persist = async () => (asked++, ${granted})`,
    );
    const game = await openGame('frogger-simple');
    await game.press('Space');
    await game.advance(5);
    expect(await page.evaluate('asked')).toBe(0);
    await game.loseToTraffic();
    await expect(game.element.getByText('New best!')).toBeAttached();
    expect(await page.evaluate('asked')).toBe(1);
    await expect(game.element.getByText('Keep a backup')).toHaveCount(granted ? 0 : 1);
  });
}

test('a database without its stores: the game plays and says so', async ({ page, openGame }) => {
  await page.addInitScript(`indexedDB.open('lilypad-arcade', 6)`);
  await playsButWarns(await openGame('frogger-simple'), 'cannot be read or written');
  await scoresPageWarns(page, 'cannot be read or written');
});

test('a damaged record does not hide the rest', async ({ page }) => {
  await importBackup(page, fixture('backup-v1'));
  await expect(page.getByText('Added 3 scores')).toBeVisible();
  await tamper(
    page,
    6,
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
  await tamper(page, 7);
  await playsButWarns(game, 'Another tab has upgraded');

  await page.reload();
  await playsButWarns(await game.whenLoaded(), 'newer version');
  await scoresPageWarns(page, 'newer version');
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([
    { name: 'lilypad-arcade', version: 7 },
  ]);
});
