import type { State as Bricks } from '@lilypad-arcade/arkanoid/rules';
import { SimulatedGamepad } from '@lilypad-arcade/playwright';
import { expect, test } from '../support/test.js';

test('a nudge of the mouse leaves the paddle to the keys, and a clear move takes it', async ({
  page,
  openGame,
}) => {
  const game = await openGame('arkanoid');
  const paddleAfter = async (x: number) => {
    await page.mouse.move(x, 400);
    await game.advance(1);
    return (await game.state<Bricks>()).paddle.x;
  };
  await game.press('Space');
  expect(await paddleAfter(990)).toBe(478);
  await page.keyboard.down('ArrowLeft');
  await game.advance(60);
  await page.keyboard.up('ArrowLeft');
  expect([await paddleAfter(989), await paddleAfter(950)]).toEqual([42, 478]);
});

test('after Tab in play, Space is still the game’s, and Enter presses the button', async ({
  openGame,
}) => {
  const game = await openGame('arkanoid');
  await game.press('Space', 'Tab', 'Space');
  await game.advance(1);
  expect((await game.state<Bricks>()).balls[0].hold).toBeNull();
  await expect(game.button('Mute')).toHaveAttribute('aria-pressed', 'false');
  await game.press('Tab', 'Enter');
  await expect(game.button('Mute')).toHaveAttribute('aria-pressed', 'true');
});

test("in play, no character starts the browser's search of the page", async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple');
  await page.evaluate(
    "window.passed = []; addEventListener('keydown', (event) => event.defaultPrevented || passed.push(event.key))",
  );
  await game.press('q', 'Space', '/', "'", 'x', 'F2');
  expect(await page.evaluate('passed')).toEqual(['q', 'F2']);
});

test('the screen is kept awake in play and in a replay, and only then', async ({
  page,
  openGame,
}) => {
  await page.addInitScript(`
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: async () => void locks-- });
  `);
  const game = await openGame('frogger-simple');
  const locks = () => page.evaluate('locks');
  expect(await locks()).toBe(0);
  await game.press('Space');
  await game.advance(5);
  expect(await locks()).toBe(1);
  await game.press('p');
  expect(await locks()).toBe(0);
  await game.press('p');
  expect(await locks()).toBe(1);
  await game.waitOutCount();
  await game.loseToTraffic();
  expect(await locks()).toBe(0);
  await game.waitOutEnding();
  await game.button('Watch replay').click();
  expect(await locks()).toBe(1);
  await game.button('Close').click();
  expect(await locks()).toBe(0);
});

test('Vibration is offered only while something can vibrate', async ({ page, stopClock }) => {
  await stopClock();
  const pad = new SimulatedGamepad(page, 1);
  await page.goto('#/settings');
  await expect(page.getByLabel('Stick dead zone')).toBeVisible();
  await expect(page.getByLabel('Vibration')).toHaveCount(0);
  await pad.plugIn();
  await expect(page.getByLabel('Vibration')).toBeChecked();
});
