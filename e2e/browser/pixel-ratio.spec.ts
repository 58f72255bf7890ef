import type { Cabinet } from '../support/cabinet.js';
import { expect, test } from '../support/test.js';

/** How many device pixels the canvas is short of, or over, the display's. */
const misfit = (game: Cabinet) =>
  game.canvas.evaluate((canvas: HTMLCanvasElement) =>
    Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio),
  );

for (const ratio of [0.8, 1, 1.5, 3]) {
  test.describe(() => {
    test.use({ deviceScaleFactor: ratio });

    test(`the canvas is sharp and the pointer true at a ratio of ${ratio}`, async ({
      page,
      openGame,
    }) => {
      const game = await openGame('arkanoid');
      expect(await misfit(game)).toBeLessThanOrEqual(1);
      const paddle = async () => (await game.state<{ paddle: { x: number } }>()).paddle.x;
      const centre = await paddle();
      const box = (await game.canvas.boundingBox())!;
      await game.press('Space');
      await page.mouse.move(box.x + box.width * 0.75, 300);
      await game.advance(1);
      expect(Math.abs((await paddle()) - centre * 1.5)).toBeLessThanOrEqual(2);
    });
  });
}

test("a paused game is redrawn on zoom, also without Safari's missing device pixel box", async ({
  page,
  context,
  openGame,
}) => {
  await page.addInitScript('delete ResizeObserverEntry.prototype.devicePixelContentBoxSize');
  const game = await openGame('frogger-classic');
  await game.press('Space', 'p');
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setDeviceMetricsOverride', {
    width: 500,
    height: 350,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await page.waitForFunction('devicePixelRatio === 2');
  await expect.poll(() => misfit(game)).toBeLessThanOrEqual(1);
  expect(await game.colourCount()).toBeGreaterThan(10);
});
