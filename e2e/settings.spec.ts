import type { Locator, Page } from '@playwright/test';
import { expect, test } from './support/test.js';

test('a rebound key works, is shown, survives a reload, and can be reset', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple');
  await game.choose('Settings');
  await page.getByRole('button', { name: 'Change key for Up' }).click();
  await game.press('d');
  await expect(page.locator('lilypad-settings').getByRole('status')).toHaveText(
    'Up is now D. D was in use for Right, which keeps →, L.',
  );
  await page.getByRole('button', { name: 'Change key for Pause' }).click();
  await game.press('Space');
  await expect(page.locator('lilypad-settings').getByRole('status')).toContainText(
    'Space starts games',
  );
  await page.getByRole('button', { name: 'Change key for Pause' }).click();
  await game.press('o', 'Escape');
  await expect(game.element).toBeFocused();

  await game.press('Space', 'ArrowUp', 'p');
  await game.advance(1);
  expect([await game.phase(), (await game.status()).score]).toEqual(['playing', 0]);
  await game.press('d');
  await game.advance(600);
  await expect(game.element.getByRole('listitem')).toHaveText([/10/]);

  await page.reload();
  await expect(game.part('panel')).toContainText(/Pause\s*O/);
  await page.goto('#/settings');
  await expect(page.getByRole('button', { name: 'Change key for Up: D' })).toBeVisible();
  await page.getByRole('button', { name: 'Reset controls' }).click();
  await expect(page.getByRole('button', { name: 'Change key for Up: ↑' })).toBeVisible();
});

test('slowing down from the pause screen keeps the run, and marks its score for good', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple');
  const setSpeed = async (speed: string) => {
    await game.press('p');
    await game.choose('Settings');
    await page.getByLabel('Game speed').fill(speed);
    await game.button('Done').click();
    await game.press('p');
  };
  await game.press('Space');
  await game.advance(7);
  await setSpeed('50');
  expect(await game.tick()).toBe(7);
  await game.waitOutCount();
  await page.clock.runFor(2016);
  expect(Math.abs((await game.tick()) - 68)).toBeLessThanOrEqual(1);

  await setSpeed('100');
  await expect(game.part('marks')).toHaveText('Slowed');
  await game.waitOutCount();
  await game.loseToTraffic();
  await expect(game.element.getByRole('listitem')).toHaveCount(1);
  await page.goto('#/scores');
  await expect(page.getByRole('table')).toHaveAccessibleName('Frogger-simple Slowed');
});

test('high contrast changes the panels and the paused picture at once', async ({
  page,
  openGame,
}) => {
  const game = await openGame('arkanoid');
  const before = await picture(game.canvas);
  await game.choose('Settings');
  await page.getByLabel('High contrast').selectOption('On');
  await expect(game.part('panel')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  expect(await picture(game.canvas)).not.toBe(before);
});

const picture = (canvas: Locator) =>
  canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());

test.describe('the demos in the hall', () => {
  test.beforeEach(({ stopClock }) => stopClock());

  async function movingDemos(page: Page) {
    await expect(page.getByRole('link', { name: 'Arkanoid' })).toBeVisible();
    await page.clock.runFor(50);
    await expect(page.locator('canvas.on')).toHaveCount(3);
    await expect(page.getByText('No score yet')).toHaveCount(3);
    // A screenshot waits for a real frame, in which the observers report.
    await page.screenshot();
    const pictures = async () => Promise.all((await page.locator('canvas').all()).map(picture));
    const before = await pictures();
    await page.clock.runFor(300);
    return (await pictures()).map((after, index) => after !== before[index]);
  }

  test('play silently while they are in view', async ({ page }) => {
    await page.addInitScript(
      'window.AudioContext = class { constructor() { throw new Error("A demo made sound"); } }',
    );
    await page.setViewportSize({ width: 740, height: 560 });
    await page.goto('');
    expect(await movingDemos(page)).toEqual([true, true, false]);
  });

  test('are stills under reduced motion, unless the player says otherwise', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto('');
    expect(await movingDemos(page)).toEqual([false, false, false]);
    await page.getByRole('link', { name: 'Settings' }).click();
    await page.getByLabel('Reduced motion').selectOption('Off');
    await page.getByRole('link', { name: 'Games' }).click();
    expect(await movingDemos(page)).toEqual([true, true, true]);
  });
});
