import type { State as Bricks } from '@lilypad-arcade/arkanoid/rules';
import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import type { State as Frog } from '@lilypad-arcade/frogger-simple/rules';
import { Finger } from '@lilypad-arcade/playwright';
import { expect, test } from './support/test.js';

test('a swipe hops sideways, a tap hops forward, and a crash vibrates', async ({
  page,
  openGame,
}) => {
  await page.addInitScript('window.buzzes = 0; navigator.vibrate = () => buzzes++');
  const game = await openGame('frogger-simple');
  await expect(game.part('panel')).toContainText('Swipe, or tap');
  await game.button('Play').tap();
  const finger = new Finger(page);
  await finger.down(200, 400);
  await finger.move(140, 405);
  await finger.up();
  await game.advance(1);
  expect((await game.state<Frog>()).frog).toMatchObject({ column: -1, row: 0 });
  await page.touchscreen.tap(200, 400);
  await game.advance(600);
  expect([(await game.status()).score, await page.evaluate('buzzes')]).toEqual([10, 1]);
});

test('a drag below the field moves the paddle, and lifting launches', async ({
  page,
  openGame,
}) => {
  const game = await openGame('arkanoid');
  await game.button('Play').tap();
  const box = (await game.canvas.boundingBox())!;
  expect([box.width, box.y + box.height < 800]).toEqual([390, true]);
  const finger = new Finger(page);
  await finger.down(200, 810);
  await finger.move(90, 800);
  await game.advance(2);
  expect(await game.state<Bricks>()).toMatchObject({ paddle: { x: 120 }, balls: [{ hold: {} }] });
  await finger.up();
  await game.advance(1);
  expect((await game.state<Bricks>()).balls[0].hold).toBeNull();
});

for (const hand of ['Left', 'Right']) {
  test(`the on-screen pad works for the ${hand} hand, and a cancelled touch lets go`, async ({
    page,
    openGame,
  }) => {
    const game = await openGame('arkanoid');
    await game.choose('Settings', 'tap');
    await page.getByLabel('On-screen pad').selectOption(`${hand} hand`);
    await game.button('Done').tap();
    await game.button('Play').tap();
    const [left, fire] = [
      (await game.button('Left').boundingBox())!,
      (await game.button('Fire').boundingBox())!,
    ];
    expect(left.x < fire.x).toBe(hand === 'Left');

    const paddle = async () => (await game.state<Bricks>()).paddle.x;
    const finger = new Finger(page);
    await finger.down(left.x + 30, left.y + 30);
    await game.advance(10);
    await finger.cancel();
    const moved = await paddle();
    await game.advance(10);
    expect([moved < 230, await paddle()]).toEqual([true, moved]);
  });
}

test('the play area cannot be zoomed, selected, pulled or long-pressed', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-classic');
  await game.button('Play').tap();
  await expect(game.part('cabinet')).toHaveCSS('touch-action', 'none');
  await expect(game.part('cabinet')).toHaveCSS('user-select', 'none');
  await expect(page.locator('html')).toHaveCSS('overscroll-behavior-y', 'none');
  const menuOpened = await game.canvas.evaluate((canvas) =>
    canvas.dispatchEvent(
      new Event('contextmenu', { bubbles: true, composed: true, cancelable: true }),
    ),
  );
  expect(menuOpened).toBe(false);
});

test('the game keeps out of the safe-area insets', async ({ page, context, openGame }) => {
  const game = await openGame('frogger-simple');
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  await expect.poll(async () => (await game.part('display').boundingBox())!.y).toBe(47);
  const { y, height } = (await game.canvas.boundingBox())!;
  expect(y + height).toBe(844 - 34);
});

test("a second tap on a set's Close does nothing to the shelf behind it", async ({
  page,
  stopClock,
}) => {
  await stopClock();
  await page.goto('#/library');
  const file = { name: 'A', mimeType: '', buffer: Buffer.from('Level: A\nR') };
  await page.locator('[type=file]').setInputFiles(file);
  await page.getByRole('button', { name: 'Levels of A' }).tap();
  await expect(page.getByRole('dialog').getByRole('link', { name: '1. A' })).toBeFocused();
  const { x, y } = (await page.getByRole('button', { name: 'Close' }).boundingBox())!;
  await page.touchscreen.tap(x + 20, y + 20);
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.evaluate("window.clicks = 0; document.addEventListener('click', () => clicks++)");
  await page.touchscreen.tap(x + 20, y + 20);
  await page.getByRole('button', { name: 'Levels of A' }).press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await page.evaluate('clicks')).toBe(1);
});

test("a replay's slider takes no touch as it appears", async ({ openGame }) => {
  const game = await openGame('frogger-simple');
  await game.button('Play').tap();
  await game.loseToTraffic();
  await game.waitOutEnding();
  const first = await game.part('replay-button').evaluate(async (button: HTMLElement) => {
    const root = button.getRootNode() as ShadowRoot;
    button.click();
    await (root.host as ArcadeCabinet).updateComplete;
    return getComputedStyle(root.querySelector('[type=range]')!).pointerEvents;
  });
  expect(first).toBe('none');
  await expect(game.element.getByLabel('Seek')).toHaveCSS('pointer-events', 'auto');
});
