import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import { challengeQuery } from '@lilypad-arcade/runs';
import type { Page } from '@playwright/test';
import { Cabinet } from './support/cabinet.js';
import { CHAIN_REACTION } from './support/chain-reaction.js';
import { download } from './support/editor.js';
import { expect, test } from './support/test.js';

/** Opens a game with all that loads after its first frame held back. */
async function openEarly(page: Page, query: string) {
  let deliver!: () => void;
  const delivered = new Promise<void>((resolve) => (deliver = resolve));
  await page.route('**/assets/features-*.js', (route) => delivered.then(() => route.continue()));
  await page.goto('about:blank');
  await page.goto(`#/play/frogger-simple?${query}`);
  return { game: await new Cabinet(page.locator('arcade-frogger-simple')).whenDrawn(), deliver };
}

const exported = async (settings: Page) => JSON.parse(await download(settings, 'Export backup'));

test('scores from before storage has loaded are stored under the name, and a tie is no best', async ({
  page,
  openGame,
}) => {
  const first = await openGame('frogger-simple');
  await first.press('Space');
  await first.loseToTraffic();
  await first.waitOutEnding();
  await first.element.getByLabel('Your name').fill('Maria');
  await first.press('Enter');
  const stored = await page.context().newPage();
  await stored.goto('#/scores');
  await expect(stored.getByRole('cell', { name: 'Maria', exact: true })).toBeVisible();
  await stored.close();

  const { game, deliver } = await openEarly(page, 'seed=1');
  for (let run = 0; run < 2; run++) {
    await game.press('Space');
    await game.loseToTraffic();
    await game.waitOutEnding();
  }
  deliver();
  await expect(game.element.getByRole('listitem')).toHaveText(Array(3).fill(/Maria\s*10/));
  await expect(game.element.getByLabel('Your name')).toHaveValue('Maria');
  await expect(game.element.getByText('New best!')).toHaveCount(0);
});

test("a run stands still until it could reach the page's own storage", async ({
  page,
  stopClock,
}) => {
  await stopClock();
  const { game, deliver } = await openEarly(page, 'seed=1');
  const added = await game.element.evaluateHandle((cabinet: ArcadeCabinet) => {
    const scores = [];
    const add = async ({ score }) => String(scores.push(score));
    cabinet.storage = { scores: { add, top: async () => [] } };
    cabinet.start();
    return scores;
  });
  await page.clock.runFor(1000);
  await expect(game.element.getByRole('status')).toHaveText('Loading…');
  expect([await game.phase(), await game.tick()]).toEqual(['playing', 0]);

  deliver();
  await expect(game.part('overlay')).toHaveCount(0);
  await game.advance(1);
  await game.loseToTraffic();
  await expect.poll(() => added.jsonValue()).toEqual([(await game.status()).score]);
});

test("without the features, a page's own storage is not played for, and gets no empty save", async ({
  page,
  stopClock,
  faults,
}) => {
  await stopClock();
  await page.route('**/assets/features-*.js', (route) => route.abort());
  await page.goto('#/play/frogger-simple');
  const game = await new Cabinet(page.locator('arcade-frogger-simple')).whenDrawn();
  const ticks = await game.element.evaluateHandle((cabinet: ArcadeCabinet) => {
    const saved = [];
    const put = async ({ tick }) => void saved.push(tick);
    const saves = { put, list: async () => [], delete: async () => {} };
    cabinet.storage = { saves, scores: { add: async () => '', top: async () => [] } };
    return saved;
  });
  await expect(page.getByText('Part of the game did not load')).toBeVisible();
  await game.button('Play').click();
  await page.clock.runFor(1000);
  expect([await game.phase(), await game.tick()]).toEqual(['paused', 0]);

  await page.unrouteAll();
  await page.clock.runFor(2000);
  await game.whenLoaded();
  await game.button('Resume').click();
  await page.clock.runFor(2000);
  await expect.poll(() => ticks.jsonValue()).toEqual([1]);
  expect(faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([]);
});

test("Play on a challenge link has the link's seed at once", async ({ page, stopClock }) => {
  await stopClock();
  const rival = { game: 'frogger-simple', mode: 'standard', seed: 77, score: 5, name: 'Bo' };
  const { game, deliver } = await openEarly(page, challengeQuery(rival).toString());
  await game.press('Space');
  expect((await game.snapshot()).seed).toBe(77);
  deliver();
  await expect(game.part('marks')).toHaveText('Beat 5');
});

test('Arkanoid plays without the art of play only until something in the field needs it', async ({
  page,
  openGame,
  faults,
}) => {
  await page.route('**/assets/in-play-*.js', (route) => route.abort());
  const game = await openGame('arkanoid');
  await game.press('Space');
  await game.advance(5);
  expect(await game.tick()).toBe(5);

  await game.advance(900);
  await expect(page.getByRole('alert')).toContainText('Part of the game did not load');
  expect(faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([]);
});

test('a run that stops for a lost network is saved whole once that is back', async ({
  page,
  context,
  stopClock,
  faults,
}) => {
  await stopClock();
  await page.route(/assets\/(features|in-play)-/, (route) => route.abort());
  await page.goto('#/play/arkanoid?seed=1');
  const game = await new Cabinet(page.locator('arcade-arkanoid')).whenDrawn();
  await game.press('Space');
  await game.advance(900);
  await expect(page.getByRole('alert').first()).toContainText('Part of the game did not load');
  const stopped = await game.snapshot();

  await page.unrouteAll();
  await page.clock.runFor(2000);
  const other = await context.newPage();
  await other.goto('#/play/arkanoid');
  const continued = new Cabinet(other.locator('arcade-arkanoid'));
  await continued.button('Resume').or(continued.button('Continue')).waitFor();
  await page.reload();
  await expect(game.button('Resume')).toBeVisible();
  expect(await game.snapshot()).toEqual(stopped);
  expect(faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([]);
});

test('runs outlast a page that never got its features, unless everything is erased', async ({
  page,
  context,
  stopClock,
  faults,
}) => {
  await stopClock();
  await page.route('**/assets/features-*.js', (route) => route.abort());
  await page.goto('#/play/frogger-classic?seed=1');
  const classic = await new Cabinet(page.locator('arcade-frogger-classic')).whenDrawn();
  await classic.press('Space');
  await classic.advance(5);
  await page.goto('#/play/frogger-simple?seed=1');
  const game = await new Cabinet(page.locator('arcade-frogger-simple')).whenDrawn();
  await game.press('Space');
  await game.loseToTraffic();
  await game.waitOutEnding();
  await game.press('Space');
  await game.advance(77);
  const left = await game.snapshot();

  await page.reload();
  await expect(page.getByText('Part of the game did not load')).toBeVisible();
  const other = await context.newPage();
  await other.goto('#/settings');
  expect((await exported(other)).scores).toMatchObject([
    { mode: 'standard', score: 10, record: { seed: 1 } },
  ]);

  await page.unrouteAll();
  await page.reload();
  await expect(game.button('Resume')).toBeVisible();
  expect(await game.snapshot()).toEqual(left);
  await other.goto('#/scores');
  await expect(other.getByRole('cell', { name: '10', exact: true })).toHaveCount(1);
  const waiting = () =>
    other.evaluate(() => Object.values(localStorage).map((run) => JSON.parse(run).game));
  await expect.poll(waiting).toEqual(['frogger-classic']);

  await other.goto('#/settings');
  expect((await exported(other)).saves.map((save) => save.game).sort()).toEqual([
    'frogger-classic',
    'frogger-simple',
  ]);
  await other.getByRole('button', { name: 'Erase everything' }).press('Enter');
  await other.getByRole('button', { name: 'Yes, erase it all' }).press('Enter');
  await expect.poll(waiting).toEqual([]);
  expect(faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([]);
});

test("only the boss's round waits for the boss's art, or stops without it", async ({
  page,
  openGame,
  faults,
}) => {
  await page.route('**/assets/finale-*.js', (route) => route.abort());
  const game = await openGame('arkanoid');
  await game.press('Space');
  await game.advance(5);
  expect(await game.tick()).toBe(5);

  await page.goto('#/play/arkanoid?level=33');
  await expect(page.getByRole('alert')).toContainText('Part of the game did not load');
  expect(faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([]);
});

test('the campaign never asks for the art of bonuses, and a level that has them stops without it', async ({
  page,
  openGame,
  faults,
}) => {
  let requests = 0;
  await page.route('**/assets/extras-*.js', (route) => (requests++, route.abort()));
  const game = await openGame('arkanoid');
  expect(requests).toBe(0);

  await game.element.evaluate((element: ArcadeCabinet, round) => {
    element.options = { rounds: [round] };
  }, CHAIN_REACTION);
  await expect(page.getByRole('alert')).toContainText('Part of the game did not load');
  expect(faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([]);
});
