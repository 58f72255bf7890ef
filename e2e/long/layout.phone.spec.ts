import { expect, test } from '../support/test.js';
import { tour } from '../support/tour.js';

for (const [width, height] of [
  [320, 568],
  [844, 390],
]) {
  test(`at ${width}×${height} nothing spills sideways, and every target is 44 px`, async ({
    page,
    openGame,
  }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    const faults: string[] = [];
    await tour(page, openGame, async (place) => {
      if ((await page.evaluate(() => document.documentElement.scrollWidth)) > width)
        faults.push(`${place}: scrolls`);
      const targets = page.locator('a, button, input, select').filter({ visible: true });
      const bad = await targets.evaluateAll(
        (all, room) =>
          all.flatMap((target: HTMLElement) => {
            const area = (target.closest('label') ?? target) as HTMLElement;
            const { left, right } = area.getBoundingClientRect();
            return Math.min(area.offsetWidth, area.offsetHeight) < 44 || left < 0 || right > room
              ? target.outerHTML
              : [];
          }),
        width,
      );
      faults.push(...bad.map((target) => `${place}: ${target}`));
    });
    expect(faults).toEqual([]);
  });
}

test('turned sideways, the game takes nearly the whole height', async ({ page, openGame }) => {
  const game = await openGame('arkanoid');
  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(async () => (await game.canvas.boundingBox())!.height).toBe(374);
});
