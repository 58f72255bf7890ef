import { expect, test as base } from '../support/languages/proofreader.js';
import { serveSharedScores } from '../support/shared.js';
import { visit } from '../support/visit.js';

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  baseURL: async ({}, use) => {
    const server = await serveSharedScores();
    await use(server.address);
    await server.stop();
  },
});

/** An answer whose own words must not be shown. */
const refusal = (status: number, code: string) => ({
  status,
  json: { code, message: 'Words for programmers.' },
});

test('sharing and its settings read well in a longer language', async ({
  page,
  openGame,
  proofreader,
  faults,
}) => {
  const game = await openGame('frogger-simple', 'seed=5');
  async function inspect(text: string, within = game.part('panel')) {
    await expect(within).toContainText(text);
    await proofreader.inspect(text, within);
  }
  async function lose(start: string) {
    await game.button(start).click();
    await game.loseToTraffic();
    await game.waitOutEnding();
  }

  await lose('Play');
  await inspect('Share your scores with everyone?');
  await game.button('Yes, share').click();
  await inspect('Your best is number 1');
  await page.route('**/api/runs', (route) => route.fulfill(refusal(400, 'bad-day')));
  await lose('Restart');
  await inspect('This run was not shared.');

  await game.button('Start screen').click();
  await game.choose('Settings');
  const panel = page.locator('lilypad-shared-scores');
  await game.button('Rename my entries').click();
  await inspect('Your entries have the new name.', panel);
  await game.button('Remove all my entries').click();
  await inspect('The scores on this device stay.', panel);
  await page.route('**/api/**', (route) => route.fulfill(refusal(429, 'rate-limited')));
  await game.button('Yes, remove them').click();
  await inspect('Your entries were not removed. The score server is busy.', panel);
  await game.button('Done').click();
  await lose('Play');
  await inspect('It will be shared later.');
  for (const fault of faults.splice(0)) expect(fault).toMatch(/status of (400|429)/);
});

test("everyone's tables read well in a longer language", async ({
  page,
  openGame,
  proofreader,
  faults,
}) => {
  async function inspect(text: string) {
    await expect(page.getByText(text).first()).toBeVisible();
    await proofreader.inspect(text);
  }
  const game = await openGame('frogger-simple');
  await game.button('Play').click();
  await game.loseToTraffic();
  await game.waitOutEnding();
  await game.button('Yes, share').click();
  await expect(page.getByText('Your best is number 1')).toBeVisible();

  await visit(page, '#/scores');
  await inspect('Your rank: 1');
  await page.getByRole('button', { name: 'Remove your' }).click();
  await page.route('**/api/**', (route) => route.fulfill(refusal(503, 'unavailable')));
  await page.getByRole('button', { name: 'Yes, remove it' }).click();
  await expect(page.getByText('may be out of date')).toBeVisible();
  await inspect('It was not removed.');
  for (const fault of faults.splice(0)) expect(fault).toContain('status of 503');
});
