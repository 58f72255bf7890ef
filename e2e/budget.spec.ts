import { firstLoad } from './support/first-load.js';
import { expect, test } from './support/test.js';

const BUDGET_BYTES = 50_000;

for (const id of ['frogger-simple', 'frogger-classic', 'arkanoid']) {
  test(`${id} draws its first frame from at most 50 kB, fetched in one step after the page`, async ({
    page,
  }) => {
    await page.goto(`#/play/${id}`);
    const { bytes, files } = await firstLoad(page);
    const preloaded = await page
      .locator('link[rel=modulepreload]')
      .evaluateAll((links) => links.map((link) => link.getAttribute('href')));
    const scripts = files.filter((file) => file.endsWith('.js'));
    expect(scripts).not.toEqual([]);
    // The bundler's own later preloads have whole addresses, so only the page's match.
    expect(preloaded).toEqual(expect.arrayContaining(scripts));
    expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
  });

  test(`${id} asks for no frame while it is paused`, async ({ page, openGame }) => {
    const game = await openGame(id);
    await game.press('Space');
    await game.advance(30);
    await game.press('p');
    await page.evaluate(
      'window.asked = 0; const ask = requestAnimationFrame; requestAnimationFrame = (call) => (asked++, ask(call)); 0',
    );
    await page.clock.runFor(500);
    expect(await page.evaluate('asked')).toBe(0);
    await game.press('p');
    expect(await page.evaluate('asked')).toBe(1);
  });
}
