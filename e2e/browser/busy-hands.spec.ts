import { Finger } from '@lilypad-arcade/playwright';
import type { Cabinet } from '../support/cabinet.js';
import { expect, test } from '../support/test.js';

const nameField = (game: Cabinet) => game.element.getByLabel('Your name');

/** Dies, and stops the clock within a few ticks of it. */
async function die(game: Cabinet) {
  await game.press('ArrowUp');
  while ((await game.phase()) === 'playing') await game.advance(5);
}

/** Ends a first run under the name Maria, and starts a second. */
async function playAsMaria(game: Cabinet) {
  await game.press('Space');
  await die(game);
  await game.waitOutEnding();
  await expect(nameField(game)).toBeFocused();
  await game.page.keyboard.type('Maria\n');
  expect(await game.phase(), 'confirming a name starts no run').toBe('over');
  await game.press('Enter');
}

test('keys that are tapped or held past the end leave a known name alone, and F works', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple');
  await playAsMaria(game);
  await die(game);
  for (let tap = 0; tap < 20; tap++) {
    await game.press('w');
    await page.keyboard.down('d');
    await page.clock.runFor(200);
  }
  await game.press('f');
  await expect(game.button('Fullscreen')).toHaveAttribute('aria-pressed', 'true');
  await expect(nameField(game)).toHaveValue('Maria');
  await expect(game.element.getByRole('listitem')).toHaveText([/Maria/, /Maria/]);
});

test('nor do they type a first name, restart or scroll', async ({ page, openGame }) => {
  const game = await openGame('frogger-simple');
  await game.press('Space');
  await page.keyboard.down('d');
  await die(game);
  await page.evaluate(
    "window.unhandled = []; addEventListener('keydown', (event) => event.defaultPrevented || unhandled.push(event.code))",
  );
  for (const key of ['Space', 'w', 'ArrowDown', 'Enter', 'w', 'Space', 'ArrowUp', 'w']) {
    await game.press(key);
    await page.clock.runFor(200);
  }
  await page.keyboard.down('w');
  await game.waitOutEnding();
  await expect(nameField(game)).toBeFocused();
  for (const key of ['w', 'd']) await page.keyboard.down(key);
  await expect(nameField(game)).toHaveValue('');
  expect([await game.phase(), await page.evaluate('unhandled')]).toEqual(['over', []]);
  await game.press('Space');
  expect(await game.phase()).toBe('playing');
});

test('the panel takes input only once it is in view, and taps have stopped', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple');
  await game.press('Space');
  await die(game);
  const fadesInMs = await game
    .part('overlay')
    .evaluate(
      (overlay) =>
        Number.parseFloat(getComputedStyle(overlay).animationDelay) * 1000 +
        Number.parseFloat(getComputedStyle(overlay).animationDuration) * 1000,
    );
  await page.clock.runFor(fadesInMs - 150);
  const exit = (await game.element.locator('button', { hasText: 'Exit' }).boundingBox())!;
  const finger = new Finger(page);
  for (let tap = 0; tap < 4; tap++) {
    await finger.down(exit.x + 20, exit.y + 20);
    await finger.up();
    await page.clock.runFor(250);
  }
  expect(await game.phase()).toBe('over');

  await page.clock.runFor(200);
  await game.button('Watch replay').click();
  await game.button('Close').click();
  await expect(game.part('overlay')).toHaveCSS('animation-name', 'none');
});

test('a name is stored when it is confirmed or left, not as it is typed', async ({
  page,
  context,
  openGame,
}) => {
  const game = await openGame('frogger-simple');
  await playAsMaria(game);
  await die(game);
  await game.waitOutEnding();
  const other = await context.newPage();
  await other.goto('#/scores');
  const names = other.getByRole('table').locator('bdi');
  await expect(names).toHaveText(['Maria', 'Maria']);

  await nameField(game).fill('Oops');
  await expect(game.element.getByRole('listitem')).toHaveText([/Maria/, /Oops/]);
  await game.press('Escape');
  await expect(nameField(game)).toHaveValue('Maria');
  await nameField(game).fill('Bo');
  await game.press('Tab');
  await expect(names).toHaveText(['Maria', 'Bo']);
  await nameField(game).fill('Cy');
  await game.button('Exit').click();
  await expect(names).toHaveText(['Maria', 'Cy']);
  await expect(page.getByRole('link', { name: 'Arkanoid' })).toBeVisible();
});

test('a double click presses one button, and nothing that takes its place', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple');
  await game.button('Play').dblclick();
  await game.advance(5);
  expect([await game.phase(), (await game.status()).score]).toEqual(['playing', 0]);

  await game.press('p');
  await game.button('Start screen').dblclick();
  await expect(game.button('Continue')).toBeVisible();
  await expect(game.element.locator('dialog, [aria-pressed=true]')).toHaveCount(0);

  await game.button('Play').click();
  await page.clock.runFor(600);
  await page.mouse.down();
  await page.mouse.up();
  await game.advance(1);
  expect((await game.status()).score, 'a later click there hops').toBe(10);
});

test('the second half of one on Exit does not pick a game in the hall', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-classic');
  await game.button('Exit').click();
  const link = page.getByRole('link', { name: 'Arkanoid' });
  await link.hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await page.evaluate(() => location.hash)).toBe('#/');
  await link.click();
  await expect(page).toHaveTitle(/Arkanoid/);
});

test('a slow second press where "Erase everything" was is no answer to its question', async ({
  page,
  stopClock,
}) => {
  await stopClock();
  await page.goto('#/settings');
  const erase = page.getByRole('button', { name: 'Erase everything' });
  const yes = page.getByRole('button', { name: 'Yes, erase it all' });
  const { x, y } = (await erase.boundingBox())!;
  const press = (button: typeof yes) =>
    button.evaluate(
      (element, at) => element.dispatchEvent(new MouseEvent('click', { detail: 1, ...at })),
      { clientX: x, clientY: y },
    );
  await press(erase);
  await page.clock.runFor(600);
  await press(yes);
  await expect(yes).toBeVisible();
  await page.clock.runFor(1000);
  await press(yes);
  await expect(page.getByText('Everything has been erased.')).toBeVisible();
});
