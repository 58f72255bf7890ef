import type { State as Bricks } from '@lilypad-arcade/arkanoid/rules';
import { SimulatedGamepad } from '@lilypad-arcade/playwright';
import { Cabinet } from './support/cabinet.js';
import { expect, test } from './support/test.js';

test('a whole visit needs nothing but a gamepad', async ({ page, stopClock }) => {
  const pad = new SimulatedGamepad(page, 1);
  await stopClock();
  await page.goto('');
  await expect(page.getByRole('link', { name: 'Arkanoid' })).toBeVisible();
  await pad.plugIn();
  await expect(page.getByText('B back')).toBeVisible();
  await pad.press('right', 'right', 'left', 'left');
  await expect(page.getByRole('link', { name: 'Frogger-simple' })).toBeFocused();
  await pad.hold('A');

  const game = await new Cabinet(page.locator('arcade-frogger-simple')).whenLoaded();
  await expect(game.part('panel')).toContainText(/Pause\s*Start/);
  await pad.release('A');
  expect(await game.phase(), 'the press that opened the game does not start it').toBe('ready');
  await game.element.evaluate((element) => element.setAttribute('seed', '1'));
  await pad.press('A', 'Start');
  expect(await game.phase()).toBe('paused');
  await pad.press('Start');
  await game.waitOutCount();
  await pad.press('up');
  await game.advance(600);
  expect(await game.status()).toMatchObject({ score: 10, outcome: 'lost' });
  expect(await pad.rumbles()).toBe(1);

  await game.waitOutEnding();
  for (const letter of ['P', 'X', 'Delete', 'I']) {
    await pad.goTo(game.button(letter));
    await pad.press('A');
  }
  await expect(game.element.getByRole('listitem')).toHaveText([/PI\s*10/]);
  await pad.goTo(game.button('Restart'));
  await pad.press('A');
  expect(await game.phase()).toBe('playing');

  await pad.press('Start');
  await pad.goTo(game.button('Exit'));
  await pad.press('A');
  await expect(page.getByRole('link', { name: 'Arkanoid' })).toBeVisible();
  await pad.press('down');
  await pad.goTo(page.getByRole('link', { name: 'Scores' }));
  await pad.press('A');
  await expect(page.getByRole('cell', { name: 'PI', exact: true })).toBeVisible();
  await pad.press('B');
  await expect(page).toHaveTitle('Lilypad Arcade');
});

test('the stick moves the paddle in proportion, drift does not, and unplugging lets go', async ({
  page,
  openGame,
}) => {
  const pad = new SimulatedGamepad(page, 1);
  const game = await openGame('arkanoid');
  const travel = async () => {
    const before = (await game.state<Bricks>()).paddle.x;
    await game.advance(5);
    return (await game.state<Bricks>()).paddle.x - before;
  };
  await game.press('Space');
  await pad.plugIn();
  await pad.tilt(0.15, 0);
  expect(await travel()).toBe(0);
  await pad.tilt(0.6, 0);
  const half = await travel();
  await pad.tilt(-1, 0);
  expect([half > 0, await travel()]).toEqual([true, -2 * half]);

  await pad.unplug();
  expect(await game.phase()).toBe('paused');
  await expect(game.part('marquee')).toContainText(/Pause\s*P/);
  await game.press('p');
  expect(await travel()).toBe(0);
});

test('a gamepad changes settings and rebinds its own buttons in mid-run', async ({
  page,
  openGame,
}) => {
  const pad = new SimulatedGamepad(page, 1);
  const game = await openGame('frogger-simple');
  await pad.plugIn();
  await pad.press('A', 'Start');
  await pad.goTo(game.button('Settings'));
  await pad.press('A');
  await pad.goTo(page.getByRole('button', { name: 'Change button for Up' }));
  await pad.press('A', 'X');
  await expect(page.locator('lilypad-settings').getByRole('status')).toHaveText('Up is now X.');
  for (const label of ['Game speed', 'Music volume']) await pad.goTo(page.getByLabel(label));
  await pad.press('left');
  await expect(page.getByLabel('Music volume')).toHaveValue('75');

  await pad.press('B');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await pad.press('Start');
  await game.waitOutCount();
  await pad.press('up');
  expect((await game.status()).score).toBe(0);
  await pad.press('X');
  expect((await game.status()).score).toBe(10);
});

test('a browser that forbids gamepads still plays', async ({ page, openGame }) => {
  await page.addInitScript(
    "navigator.getGamepads = () => { throw new DOMException('', 'SecurityError'); }",
  );
  const game = await openGame('frogger-simple');
  await game.press('Space');
  await game.loseToTraffic();
});
