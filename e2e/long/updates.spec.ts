import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { Cabinet } from '../support/cabinet.js';
import { expect, test, whenKeptOffline } from '../support/test.js';

test.use({ serviceWorkers: 'allow' });

const notice = (page: Page) => page.getByRole('complementary', { name: 'Update' });
const rootOf = (page: Page) => page.locator('html');

async function visit(page: Page, url: string) {
  await page.goto(url);
  await whenKeptOffline(page);
}

/** Comes back to the tab, and waits until it has fetched the new deployment. */
async function discoverUpdate(page: Page) {
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  const waiting = async () => (await navigator.serviceWorker.getRegistration())?.waiting?.state;
  await expect.poll(() => page.evaluate(waiting)).toBe('installed');
}

async function startRun(page: Page) {
  const game = new Cabinet(page.locator('arcade-frogger-simple'));
  await game.button('Play').click();
  return game;
}

test('an update is offered between runs only', async ({ page, host, stopClock }) => {
  await visit(page, `${host.url}#/play/frogger-simple?seed=1`);
  // Chromium checks for updates at its lowest priority, which a running game can starve.
  await stopClock();
  await expect(notice(page)).toBeHidden();
  const game = await startRun(page);
  await host.redeploy();
  await discoverUpdate(page);
  expect(await game.phase()).toBe('playing');
  await expect(notice(page)).toBeHidden();

  await game.press('KeyP');
  await expect(game.button('Resume')).toBeVisible();
  await expect(notice(page)).toBeHidden();
  await game.press('KeyP');
  await game.waitOutCount();
  await game.loseToTraffic();
  await expect(notice(page)).toBeVisible();

  await game.waitOutEnding();
  await game.button('Restart').click();
  await expect(notice(page)).toBeHidden();
  await page.goto(`${host.url}#/scores`);
  await notice(page).getByRole('button', { name: 'Update' }).click();
  await expect(rootOf(page)).toHaveAttribute('data-deployment', 'next');
  await expect(page).toHaveTitle(/scores/i);
});

test('a run outlives an update in another tab, and its tab catches up later', async ({
  page,
  context,
  host,
}) => {
  await visit(page, `${host.url}#/play/frogger-simple`);
  const game = await startRun(page);
  await game.press('KeyP');
  const before = await game.snapshot();

  const other = await context.newPage();
  await visit(other, `${host.url}#/scores`);
  await expect(other).toHaveTitle(/scores/i);
  await host.redeploy();
  await discoverUpdate(page);
  await notice(other).getByRole('button', { name: 'Update' }).click();
  await expect(rootOf(other)).toHaveAttribute('data-deployment', 'next');
  await other.close();

  expect(await game.snapshot()).toEqual(before);
  await expect(notice(page)).toBeHidden();
  await game.button('Resume').click();
  await expect.poll(() => game.tick()).toBeGreaterThan(before.tick);
  await expect(rootOf(page)).not.toHaveAttribute('data-deployment', 'next');

  await page.goto(`${host.url}#/play/arkanoid`);
  await expect(rootOf(page)).toHaveAttribute('data-deployment', 'next');
  await new Cabinet(page.locator('arcade-arkanoid')).whenDrawn();
});

test('the offer follows the player from page to page until dismissed', async ({ page, host }) => {
  await visit(page, `${host.url}#/scores`);
  await host.redeploy();
  await discoverUpdate(page);
  await expect(notice(page)).toBeVisible();
  expect((await new AxeBuilder({ page }).include('aside').analyze()).violations).toEqual([]);

  await page.goto(`${host.url}#/play/arkanoid`);
  await expect(page.locator('arcade-arkanoid')).toBeFocused();
  await notice(page).getByRole('button', { name: 'Not now' }).click();
  await expect(page.locator('arcade-arkanoid')).toBeFocused();
  await page.goto(`${host.url}#/scores`);
  await expect(page).toHaveTitle(/scores/i);
  await expect(notice(page)).toBeHidden();
  await expect(rootOf(page)).not.toHaveAttribute('data-deployment', 'next');
});
