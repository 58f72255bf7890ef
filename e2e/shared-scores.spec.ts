import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { Cabinet } from './support/cabinet.js';
import { script, test as embedding } from './support/embed.js';
import { serveSharedScores } from './support/shared.js';
import { expect, test as base } from './support/test.js';

const QUESTION = 'Share your scores with everyone?';
const NAME = '<b>Zoë</b>';

const test = base.extend<{ server: Awaited<ReturnType<typeof serveSharedScores>> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  server: async ({}, use) => {
    const server = await serveSharedScores();
    await use(server);
    await server.stop();
  },
  baseURL: ({ server }, use) => use(server.address),
});

async function lose(game: Cabinet, start = 'Play') {
  await game.button(start).click();
  await game.loseToTraffic();
  await game.waitOutEnding();
}

/** Every request for the server's interface from now on, as in `POST runs`. */
function watchRequests(page: Page) {
  const requests: string[] = [];
  page.on('request', (request) => {
    const [, path] = request.url().split('/api/');
    if (path) requests.push(`${request.method()} ${path}`);
  });
  return requests;
}

const everyone = (page: Page) => page.getByRole('table', { name: 'Everyone: Frogger-simple' });

test('a run is played in one profile, and followed, watched and raced in another', async ({
  page,
  browser,
  openGame,
  server,
}) => {
  const friend = await browser.newPage({ baseURL: server.address });
  await friend.goto('#/scores');
  const link = friend.getByRole('link', { name: 'Play Frogger-simple' });
  await expect(friend.getByText('Nobody has shared a score yet.').first()).toBeVisible();
  await link.focus();

  const game = await openGame('frogger-simple', 'seed=5');
  await lose(game);
  await page.keyboard.type(NAME);
  await game.button('Yes, share').click();
  await expect(page.getByText('Your best is number 1 among everyone.')).toBeVisible();

  await expect(everyone(friend).getByRole('cell', { name: NAME, exact: true })).toBeVisible();
  await expect(link).toBeFocused();
  await expect(friend.getByRole('button', { name: 'Remove' })).toHaveCount(0);
  await friend.getByRole('link', { name: `Watch ${NAME}'s 10` }).click();
  await expect(friend.getByRole('slider')).toBeVisible();
  await friend.goBack();
  await friend.getByRole('link', { name: `Race ${NAME}'s 10` }).click();
  const race = await new Cabinet(friend.locator('arcade-frogger-simple')).whenLoaded();
  await expect(race.part('panel')).toContainText(NAME);
  await race.button('Play').click();
  await expect(race.part('gap')).toContainText('10');
  expect((await race.record())?.seed).toBe(5);
  await friend.close();

  await page.goto('#/scores');
  await expect(page.getByText('Your rank: 1')).toBeVisible();
  await page.getByRole('button', { name: 'Remove your 10' }).click();
  await page.clock.resume();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.getByRole('button', { name: 'Yes, remove it' }).click();
  await expect(everyone(page)).toHaveCount(0);
  expect(await server.entries()).toEqual([]);
  await expect(page.getByRole('link', { name: `Watch ${NAME}'s 10` })).toHaveAttribute(
    'href',
    /watch=device\./,
  );
});

test('nothing is sent without a yes, a no is remembered, and Settings has the last word', async ({
  page,
  openGame,
  server,
}) => {
  const requests = watchRequests(page);
  let game = await openGame('frogger-simple');
  await lose(game);
  await expect(page.getByText(QUESTION)).toBeVisible();
  await game.press('Space');
  expect(await game.phase()).toBe('playing');
  await game.loseToTraffic();
  await game.waitOutEnding();
  await game.button('No, thanks').click();
  await expect(page.getByText(QUESTION)).toBeHidden();

  game = await openGame('frogger-simple');
  await lose(game);
  await game.button('Start screen').click();
  await game.choose('Settings');
  await expect(page.getByRole('button', { name: 'Remove all my entries' })).toBeVisible();
  expect(new Set(requests)).toEqual(new Set(['GET info']));
  await page.getByLabel('Share my scores').click();
  await expect(page.getByLabel('Name on your entries')).toBeVisible();
  await game.button('Done').click();
  await lose(game);
  await expect.poll(() => server.entries()).toEqual(['Player 10']);
  await expect(page.getByText(QUESTION)).toBeHidden();
  await page.getByLabel('Your name').fill('Pip');
  await game.press('Enter');
  await expect.poll(() => server.entries()).toEqual(['Pip 10']);

  await page.goto('#/settings');
  await page.getByLabel('Name on your entries').fill('Bo');
  await page.getByRole('button', { name: 'Rename my entries' }).click();
  await expect.poll(() => server.entries()).toEqual(['Bo 10']);
  await page.getByRole('button', { name: 'Erase everything' }).click();
  await expect(page.getByText('this browser can still remove them')).toBeVisible();
  await page.getByRole('button', { name: 'Yes, erase it all' }).press('Enter');
  await expect(page.getByLabel('Share my scores')).not.toBeChecked();
  expect(await server.entries()).toEqual(['Bo 10']);
  await page.getByRole('button', { name: 'Remove all my entries' }).click();
  await page.getByRole('button', { name: 'Yes, remove them' }).click();
  await expect(page.getByText('Your entries are removed.')).toBeVisible();
  expect(await server.entries()).toEqual([]);
});

test('a run that ends offline is posted from the hall after a reload, once', async ({
  page,
  openGame,
  server,
  faults,
}) => {
  const game = await openGame('frogger-simple');
  await page.route('**/api/**', (route) => route.abort('internetdisconnected'));
  await lose(game);
  await game.button('Yes, share').click();
  await expect(page.getByText('It will be shared later.')).toBeVisible();
  await page.goto('#/scores');
  await expect(page.getByText('The score server cannot be reached.')).toBeVisible();
  await expect(page.getByText('One of your runs is waiting')).toBeVisible();

  await page.goto('about:blank');
  await page.unrouteAll();
  const requests = watchRequests(page);
  await page.goto('#/');
  await expect.poll(() => server.entries()).toEqual(['Player 10']);
  await page.getByRole('link', { name: 'Scores' }).click();
  await expect(page.getByText('Your rank: 1')).toBeVisible();
  expect(requests.filter((request) => request.startsWith('POST'))).toEqual(['POST runs']);
  for (const fault of faults.splice(0)) expect(fault).toContain('ERR_INTERNET_DISCONNECTED');
});

base(
  'a static host is never asked for a server, and its runs can be watched',
  async ({ page, openGame }) => {
    const requests = watchRequests(page);
    const game = await openGame('frogger-simple');
    await lose(game);
    await expect(game.element.locator('li')).toHaveCount(1);
    await expect(page.getByText(QUESTION)).toBeHidden();
    await page.goto('#/scores');
    await expect(page.getByRole('link', { name: "Watch Player's 10" })).toBeVisible();
    await expect(page.getByText('Everyone')).toHaveCount(0);
    expect(requests).toEqual([]);
  },
);

embedding(
  'an embedded game posts to a server that allows its origin, unless its storage is off',
  async ({ page, embed, faults }) => {
    await embed('');
    const server = await serveSharedScores('--allow-origin', new URL(page.url()).origin);
    const open = async (storage: string) => {
      const tag = `<arcade-frogger-simple seed="1" storage="${storage}" server="${server.address}">`;
      await embed(`${script('frogger-simple')}${tag}`);
      return new Cabinet(page.locator('arcade-frogger-simple')).whenLoaded();
    };
    try {
      const game = await open('browser');
      await lose(game);
      await game.part('share-scores-button').click();
      await expect(page.getByText('Your best is number 1')).toBeVisible();
      expect(await server.entries()).toEqual(['Player 10']);

      const requests = watchRequests(page);
      await lose(await open('off'));
      expect(requests).toEqual([]);
      for (const fault of faults.splice(0))
        expect(fault).toContain(`Request to another origin: ${server.address}api/`);
    } finally {
      await server.stop();
    }
  },
);

test('slow taps of play do not answer the question, and a yes in another tab does', async ({
  page,
  context,
  openGame,
}) => {
  const requests = watchRequests(page);
  const game = await openGame('frogger-simple');
  await game.button('Play').click();
  await game.loseToTraffic();
  const place = await game.placeOf('Yes, share');
  for (let tap = 0; tap < 4; tap++) {
    await page.mouse.click(...place);
    await page.clock.runFor(700);
  }
  await expect(page.getByText(QUESTION)).toBeVisible();
  expect(requests).not.toContain('POST runs');

  const other = await context.newPage();
  await other.goto('#/play/frogger-simple?seed=5');
  const second = await new Cabinet(other.locator('arcade-frogger-simple')).whenLoaded();
  await lose(second);
  await second.button('Yes, share').click();
  await expect(page.getByText(/Your best is number 1/)).toBeVisible();
});

test('a player who goes on pressing an answer is heard within seconds', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple');
  await game.button('Play').click();
  await game.loseToTraffic();
  const place = await game.placeOf('No, thanks');
  for (let tap = 0; tap < 6; tap++) {
    await page.mouse.click(...place);
    await page.clock.runFor(800);
  }
  await expect(page.getByText(QUESTION)).toBeHidden();
});

test('the question is accessible, and can be answered on a small phone without scrolling', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple');
  await lose(game);
  for (const [width, height] of [
    [320, 568],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(game.button('Yes, share')).toBeInViewport({ ratio: 1 });
  }
  await page.clock.resume();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
