import { expect, test } from '../support/test.js';

for (const hertz of [30, 60, 120, 144, 240]) {
  test(`a second is 60 ticks at ${hertz} Hz`, async ({ page }) => {
    await page.goto('#/play/arkanoid');
    await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
    const ticks = await page.evaluate((rate) => {
      let pending: FrameRequestCallback | undefined;
      window.requestAnimationFrame = (callback) => ((pending = callback), 1);
      const game = document.querySelector('arcade-arkanoid')!;
      game.start();
      for (let frame = 0; frame <= rate; frame++) pending!((1000 * frame) / rate);
      return game.run!.tick;
    }, hertz);
    expect(ticks).toBe(60);
  });
}

test('a long frame is not made up, so no life is lost in it', async ({ page, openGame }) => {
  const game = await openGame('frogger-simple');
  await game.press('Space', 'ArrowUp');
  await game.advance(1);
  await page.clock.fastForward(20_000);
  expect(await game.tick()).toBeLessThanOrEqual(3);
  expect(await game.phase()).toBe('playing');
});

for (const [cause, script] of [
  [
    'a hidden tab',
    "Object.defineProperty(document, 'hidden', { value: true }); document.dispatchEvent(new Event('visibilitychange'))",
  ],
  ['a blurred window', "dispatchEvent(new Event('blur'))"],
  ['lost focus', 'document.activeElement.blur()'],
]) {
  test(`${cause} pauses, and lets go of held keys`, async ({ page, openGame }) => {
    const game = await openGame('arkanoid');
    const paddle = async () => (await game.state<{ paddle: { x: number } }>()).paddle.x;
    await game.press('Space');
    await page.keyboard.down('ArrowLeft');
    await game.advance(3);
    await page.evaluate(script);
    expect(await game.phase()).toBe('paused');
    const before = await paddle();
    await game.button('Resume').click();
    await game.advance(10);
    expect(await paddle()).toBe(before);
  });
}
