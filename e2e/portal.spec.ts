import { Cabinet } from './support/cabinet.js';
import { expect, test } from './support/test.js';

const GAMES = ['frogger-simple', 'frogger-classic', 'arkanoid'];

for (const [index, id] of GAMES.entries()) {
  test(`the menu opens ${id} by mouse, and Exit comes back`, async ({ page }) => {
    await page.goto('');
    await page.getByRole('link', { name: id }).click();
    const game = await new Cabinet(page.locator(`arcade-${id}`)).whenDrawn();
    await game.button('Exit').click();
    await expect(page.getByRole('heading', { name: 'Pick a game' })).toBeAttached();
  });

  test(`the menu opens ${id} by keyboard, and keys work with no click`, async ({ page }) => {
    await page.goto('');
    await expect(page.getByRole('link', { name: id })).toBeVisible();
    for (let step = 0; step < index; step++) await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    const game = await new Cabinet(page.locator(`arcade-${id}`)).whenDrawn();
    expect(await game.phase()).toBe('ready');
    await game.press('Space');
    await expect.poll(() => game.tick()).toBeGreaterThan(0);
    expect(await page.evaluate(() => performance.getEntriesByName('first-frame').length)).toBe(1);
  });
}

test('Exit returns to the cabinet that was played, and a held Enter stays in the hall', async ({
  page,
  openGame,
}) => {
  const game = await openGame('arkanoid');
  await game.button('Exit').focus();
  await page.keyboard.down('Enter');
  const cabinet = page.getByRole('link', { name: 'Arkanoid' });
  await expect(cabinet).toBeFocused();
  await page.keyboard.down('Enter');
  expect(await page.evaluate('location.hash')).toBe('#/');
  await page.keyboard.up('Enter');
  await page.keyboard.press('Space');
  await expect(game.button('Play')).toBeVisible();
});

test("a game's link loads no other game", async ({ page, openGame }) => {
  const scripts: Promise<string>[] = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text()),
  );
  await openGame('arkanoid');
  page.removeAllListeners('response');
  const code = (await Promise.all(scripts)).join();
  expect(code).toContain('arcade-arkanoid');
  expect(code).not.toMatch(/arcade-frogger|bandHeight/);
});

test('Back and Forward walk through the pages', async ({ page }) => {
  await page.goto('');
  await page.getByRole('link', { name: 'Scores', exact: true }).click();
  await page.getByRole('link', { name: 'Play Arkanoid' }).click();
  await expect(page).toHaveTitle('Arkanoid · Lilypad Arcade');
  await page.goBack();
  await expect(page).toHaveTitle('Scores · Lilypad Arcade');
  await expect(page.locator('arcade-arkanoid')).toHaveCount(0);
  await page.goBack();
  await expect(page).toHaveTitle('Lilypad Arcade');
  await page.goForward();
  await expect(page.getByRole('heading', { name: 'Scores', exact: true })).toBeFocused();
});

test('an unknown route offers the way back', async ({ page }) => {
  await page.goto('#/play/pinball');
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
  await page.getByRole('link', { name: 'Back to the arcade' }).click();
  await expect(page.getByRole('link', { name: 'Arkanoid' })).toBeVisible();
});

test('a score and its name survive a reload, as text', async ({ page, openGame }) => {
  const game = await openGame('frogger-simple');
  await game.press('Space');
  await game.loseToTraffic();
  await game.waitOutEnding();
  await page.keyboard.type('<b>Pip</b> f');
  await expect(game.element.getByRole('listitem')).toHaveText([/<b>Pip<\/b> f\s*10/]);
  await game.press('Enter');
  await expect(game.element).toBeFocused();
  const other = await page.context().newPage();
  await other.goto('#/scores');
  await expect(other.getByRole('cell', { name: '<b>Pip</b> f', exact: true })).toBeVisible();

  await page.reload();
  await expect(game.part('high-score')).toHaveText('10');
  await page.goto('#/scores');
  await expect(page.getByRole('table', { name: 'Frogger-simple' }).getByRole('row')).toHaveText([
    /Name/,
    /<b>Pip<\/b> f\s*10/,
  ]);
});

for (const start of ['#/', '#/play/arkanoid']) {
  test(`${start} shows that it is waiting for a page that is slow to arrive`, async ({ page }) => {
    let deliver!: () => void;
    const delivered = new Promise<void>((resolve) => (deliver = resolve));
    await page.route(/assets\/library-/, (route) => delivered.then(() => route.continue()));
    await page.goto(start);
    if (start !== '#/') await page.getByRole('button', { name: 'More' }).click();
    await page.getByRole('link', { name: 'Library' }).click();
    await expect(page.locator('[aria-busy=true]')).toHaveCSS('cursor', 'progress');
    deliver();
    await expect(page).toHaveTitle(/^Level library/);
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  });
}

test('a game that is slow to arrive is announced, and its first frame is its own', async ({
  page,
}) => {
  let deliver!: () => void;
  const delivered = new Promise<void>((resolve) => (deliver = resolve));
  await page.route(/assets\/frogger-classic-/, (route) => delivered.then(() => route.continue()));
  const firstFrames = () => page.evaluate(() => performance.getEntriesByName('first-frame').length);
  await page.goto('#/play/frogger-classic', { waitUntil: 'commit' });
  await expect(page.getByText('Loading…')).toBeInViewport();
  await expect(page.getByText('bring five frogs home')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('status')).toHaveText('Frogger-classic is loading');
  await expect(page.getByRole('button')).toHaveCount(0);
  expect(await firstFrames()).toBe(0);

  deliver();
  await expect(page.getByRole('button', { name: 'More' })).toBeVisible();
  await expect(page.getByText('Loading…')).toHaveCount(0);
  expect(await firstFrames()).toBe(1);
});
