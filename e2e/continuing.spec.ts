import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import { challengeQuery } from '@lilypad-arcade/runs';
import type { Page } from '@playwright/test';
import { Cabinet } from './support/cabinet.js';
import { fixture } from './support/storage.js';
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

test('an open hall follows a run in another tab, from its save to its score', async ({
  context,
  openGame,
}) => {
  const game = await openGame('frogger-simple');
  const hall = await context.newPage();
  await hall.goto('');
  const machine = hall.getByRole('link', { name: 'Frogger-simple' });
  await machine.waitFor();
  await hall.clock.runFor(50);
  await expect(machine).toContainText('No score yet');
  await game.press('Space');
  await game.advance(5);
  await expect(machine).toContainText('Continue');
  await game.loseToTraffic();
  await expect(machine).toContainText(/Play.*Your best 10/s);
});

test('a crash loses under 5 s, and a tab that falls behind follows the run to its one score', async ({
  page,
  openGame,
}) => {
  const first = await openGame('frogger-simple');
  await first.press('Space');
  await first.advance(470);
  const second = await openBeside(page, 'frogger-simple');
  await expect.poll(async () => 470 - (await second.tick())).toBeLessThan(5 * 60);

  await first.button('Pause').evaluate((button: HTMLElement) => button.click());
  await expect.poll(() => second.snapshot()).toEqual(await first.snapshot());
  await second.press('Space');
  await second.waitOutCount();
  await second.loseToTraffic();
  await expect(first.button('Play')).toBeVisible();
  await expect(first.button('Continue')).toHaveCount(0);
  await expect(second.element.getByRole('listitem')).toHaveCount(1);
});

test('a second element of the same game does not open the same save', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple');
  await game.press('Space');
  await game.loseToTraffic();
  await game.waitOutEnding();
  await game.press('Space');
  await game.advance(9);
  await game.element.evaluate((element) =>
    element.replaceWith(...[1, 2].map(() => document.createElement(element.localName))),
  );
  await expect(page.locator('[part=high-score]')).toHaveText(['10', '10']);
  await expect(page.getByRole('button', { name: 'Resume' })).toHaveCount(1);
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toHaveCount(1);
  await expect(page.getByRole('button', { name: 'Continue' })).toHaveCount(0);
});

test('practice and the daily run leave a ranked run saved, and Restart enters its points', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple');
  await game.press('Space', 'ArrowUp');
  await game.advance(1);
  const ranked = await game.snapshot();
  for (const kind of ['Practice', 'Daily challenge']) {
    await game.press('p');
    await game.button('Start screen').click();
    await game.choose(kind);
    await game.button('Play').click();
  }
  await game.advance(1);
  await visit(page, '#/play/frogger-simple');
  await expect(game.part('marks')).toHaveText('Daily Mar 14, 2027');
  await game.button('Start screen').click();
  await game.choose('Daily challenge');
  await game.button('Continue').click();
  expect(await game.snapshot()).toEqual(ranked);
  await game.button('Restart').click();
  await visit(page, '#/scores');
  await expect(page.getByRole('table', { name: 'Frogger-simple' }).getByRole('row')).toHaveText([
    /Name/,
    /Player\s*10/,
  ]);
});

test('a challenge keeps its rival from the hall and through practice, and is not won slowed', async ({
  page,
  openGame,
}) => {
  const rival = { game: 'frogger-simple', mode: 'standard', seed: 1, score: 5, name: 'Bo' };
  const game = await openGame('frogger-simple', challengeQuery(rival).toString());
  await game.choose('Practice');
  await game.choose('Practice');
  await game.press('Space', 'p');
  await visit(page, '#/settings');
  await page.getByLabel('Game speed').fill('50');
  await visit(page, '#/play/frogger-simple');
  await expect(game.part('marks')).toHaveText('Beat 5 · Slowed');
  await game.press('Space');
  await game.waitOutCount();
  await game.loseToTraffic();
  await expect(game.part('panel')).toContainText("More than Bo's 5, but slowed");

  await game.waitOutEnding();
  await game.button('Start screen').click();
  await game.choose('Beat 5');
  await expect(game.part('panel')).not.toContainText('Bo scored');
});

test('a database of the first release opens each game at its exact moment', async ({ page }) => {
  const { saves } = JSON.parse(fixture('database-v1'));
  const body = '<link rel="icon" href="data:,">';
  await page.route('**/old.html', (route) => route.fulfill({ body, contentType: 'text/html' }));
  await page.goto('old.html');
  await page.evaluate(async (records) => {
    const opening = indexedDB.open('lilypad-arcade', 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('saves', { keyPath: 'id' });
      for (const record of records) store.put(record);
      for (const name of ['scores', 'levels'])
        opening.result.createObjectStore(name, { keyPath: 'id' });
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }, saves);
  for (const { game: id, snapshot } of saves) {
    await visit(page, `#/play/${id}`);
    const game = new Cabinet(page.locator(`arcade-${id}`));
    await expect(game.button('Resume')).toBeVisible();
    const version = await game.element.evaluate(
      (element: ArcadeCabinet) => element.game.rules.version,
    );
    // A migration may add to the state, but changes nothing that was saved.
    expect(await game.snapshot()).toMatchObject({ ...snapshot, version });
  }
});
