import type { Cabinet } from '../support/cabinet.js';
import { expect, test } from '../support/test.js';

const isFullscreen = (game: Cabinet) =>
  game.element.evaluate((element) => element.matches(':fullscreen'));

test('F takes the whole cabinet fullscreen, and leaving pauses', async ({ openGame }) => {
  const game = await openGame('arkanoid');
  await game.press('Space', 'f');
  await expect(game.button('Fullscreen')).toHaveAttribute('aria-pressed', 'true');
  expect([await isFullscreen(game), await game.phase()]).toEqual([true, 'playing']);
  await game.press('f');
  await expect(game.button('Resume')).toBeVisible();
  expect(await isFullscreen(game)).toBe(false);
});

test("the state is right inside another element's shadow root", async ({ page, openGame }) => {
  const game = await openGame('arkanoid');
  await game.element.evaluate((element) => {
    document.body
      .appendChild(document.createElement('div'))
      .attachShadow({ mode: 'open' })
      .append(element);
    document.querySelector('main')!.remove();
  });
  await game.button('Fullscreen').click();
  await expect(game.button('Fullscreen')).toHaveAttribute('aria-pressed', 'true');
  await page.evaluate(() => document.exitFullscreen());
  await expect(game.button('Fullscreen')).toHaveAttribute('aria-pressed', 'false');
});

for (const [fault, script] of [
  ['is missing', 'delete Element.prototype.requestFullscreen'],
  ['refuses', 'Element.prototype.requestFullscreen = () => Promise.reject(new TypeError())'],
]) {
  test(`where the API ${fault}, the cabinet fills the viewport and can leave again`, async ({
    page,
    openGame,
  }) => {
    await page.addInitScript(script);
    const game = await openGame('frogger-simple');
    await game.element.evaluate((element) =>
      Object.assign(element.style, { width: '500px', height: '400px' }),
    );
    await game.press('Space', 'f');
    await expect
      .poll(() => game.element.boundingBox())
      .toEqual({ x: 0, y: 0, ...page.viewportSize() });
    await game.button('Fullscreen').click();
    expect([(await game.element.boundingBox())!.width, await game.phase()]).toEqual([
      500,
      'paused',
    ]);
  });
}

test.describe('on an iPad, where a swipe would end native fullscreen', () => {
  test.use({
    userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605',
  });

  test('the cabinet fills the viewport instead', async ({ page, openGame }) => {
    await page.addInitScript("Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })");
    const game = await openGame('frogger-simple');
    await game.button('Fullscreen').click();
    await expect(game.button('Fullscreen')).toHaveAttribute('aria-pressed', 'true');
    expect(await isFullscreen(game)).toBe(false);
  });
});
