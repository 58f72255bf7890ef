import type { Page } from '@playwright/test';
import { Cabinet } from './support/cabinet.js';
import { expect, test } from './support/test.js';
import { visit } from './support/visit.js';

/** Opens the game in another tab, as after a crash: the first tab is told nothing. */
async function openBeside(page: Page, id: string) {
  const other = await page.context().newPage();
  const game = new Cabinet(other.locator(`arcade-${id}`));
  await other.goto(`#/play/${id}`);
  await expect(game.button('Resume')).toBeVisible();
  return game;
}

test('the hall offers to continue, in the same mode, until a new game is played', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-classic', 'mode=single');
  await game.press('Space');
  await game.advance(30);
  await game.press('p');
  await game.button('Exit').click();
  await expect(page.getByRole('link', { name: 'Arkanoid' })).toBeVisible();
  await page.clock.runFor(50);
  await page.getByRole('link', { name: /Frogger-classic Continue/ }).click();
  await expect(game.button('Resume')).toBeVisible();
  expect(await game.snapshot()).toMatchObject({ tick: 30, options: { mode: 'single' } });

  await game.button('Start screen').click();
  await expect(game.element.getByRole('radio', { name: 'Single crossing' })).toBeChecked();
  await game.button('Continue').click();
  expect(await game.tick()).toBe(30);
  await game.button('Restart').click();
  await page.reload();
  await expect(game.button('Resume')).toBeVisible();
  expect(await game.tick()).toBe(0);
});

test('a crash loses under 5 s, and a run continued in two tabs scores once', async ({
  page,
  openGame,
}) => {
  const first = await openGame('frogger-simple');
  await first.press('Space');
  await first.advance(470);
  const second = await openBeside(page, 'frogger-simple');
  expect(470 - (await second.tick())).toBeLessThan(5 * 60);

  await second.press('Space');
  await second.loseToTraffic();
  await expect(second.element.getByRole('listitem')).toHaveCount(1);
  await first.button('Pause').evaluate((button: HTMLElement) => button.click());
  await first.press('Space');
  await first.loseToTraffic();
  await first.waitOutEnding();
  await first.element.getByLabel('Your name').fill('Pip');
  await expect(second.element.getByRole('listitem')).toHaveText([/Pip/]);
});

test('after a change of rules, a save opens at the start of its level, still ranked', async ({
  page,
  openGame,
}) => {
  const game = await openGame('arkanoid');
  await game.press('Space');
  await game.advance(20);
  await visit(page, '#/scores');
  await page.getByRole('link', { name: 'Play Arkanoid' }).click();
  await expect(game.button('Resume')).toBeVisible();
  await visit(page, '#/scores');
  await page.evaluate(async () => {
    const opening = indexedDB.open('lilypad-arcade');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction('saves', 'readwrite').objectStore('saves');
    const reading = store.getAll();
    reading.onsuccess = () => {
      const [save] = reading.result;
      store.put({
        ...save,
        level: 7,
        score: 12_340,
        lives: 1,
        snapshot: { ...save.snapshot, version: 0 },
      });
    };
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  });

  await visit(page, '#/play/arkanoid');
  await expect(game.button('Resume')).toBeVisible();
  expect([await game.tick(), await game.status()]).toEqual([
    0,
    { level: 7, score: 12_340, lives: 1, outcome: 'playing' },
  ]);
  await game.press('Space', 'Space');
  await page.mouse.move(0, 300);
  await game.advance(6000);
  await expect(game.element.getByRole('listitem')).toHaveCount(1);
});

test('a link to another run leaves the saved one alone', async ({ page, openGame }) => {
  const game = await openGame('frogger-simple');
  await game.press('Space');
  await game.advance(9);
  await openGame('frogger-simple', 'seed=2');
  await game.press('Space');
  await game.loseToTraffic();
  await expect(game.element.getByRole('listitem')).toHaveCount(1);
  await visit(page, '#/play/frogger-simple');
  await expect(game.button('Resume')).toBeVisible();
  expect(await game.snapshot()).toMatchObject({ seed: 1, tick: 9 });
});

test('a run with a head start continues only where that start is asked for', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple', 'level=4');
  await game.press('Space');
  await game.advance(9);
  await openGame('frogger-simple');
  await game.press('Space');
  await game.loseToTraffic();
  await expect(game.element.getByRole('listitem')).toHaveCount(1);
  await visit(page, '#/play/frogger-simple');
  await expect(game.part('high-score')).toHaveText('10');
  expect(await game.phase()).toBe('ready');
  await visit(page, '#/play/frogger-simple?level=4');
  await expect(game.button('Resume')).toBeVisible();
});
