import type { State as Bricks } from '@lilypad-arcade/arkanoid/rules';
import { challengeQuery } from '@lilypad-arcade/runs';
import { expect, test } from './support/test.js';

test('the start screen has Play, Exit and one place for the rest', async ({ page, openGame }) => {
  const game = await openGame('arkanoid');
  await page.clock.runFor(50);
  const buttons = game.part('panel').getByRole('button');
  await expect(buttons).toHaveText([/Play/, /Exit/, /More/]);
  await expect(game.button('Custom screen')).toBeHidden();

  const place = await game.placeOf('More');
  await game.button('More').click();
  await expect(game.button('Settings')).toBeInViewport();
  await game.press('Escape');
  await expect(game.button('Settings')).toBeHidden();
  await game.button('More').click();
  expect(await game.placeOf('More')).toEqual(place.map((pixels) => expect.closeTo(pixels, 0)));
  for (const name of ['Daily challenge', 'Practice', 'Settings', 'Custom screen']) {
    await expect(game.button(name)).toBeVisible();
  }
  await expect(game.element.getByRole('link', { name: 'Level editor' })).toBeVisible();
  await game.press('Space');
  expect(await game.phase()).toBe('playing');
});

test('More works by keys alone, and stays open while it holds the chosen kind of run', async ({
  openGame,
}) => {
  const game = await openGame('frogger-simple');
  await game.button('More').focus();
  await game.press('Enter', 'Tab', 'Tab', 'Enter', 'Space', 'p');
  await expect(game.part('marks')).toHaveText('Practice');
  await game.button('Start screen').click();
  await expect(game.button('Practice')).toHaveAttribute('aria-pressed', 'true');
});

test('a resumed run stands still for a count, in which the paddle can be placed', async ({
  page,
  openGame,
}) => {
  const game = await openGame('arkanoid');
  await game.press('Space');
  await game.advance(5);
  await game.press('p', 'p');
  const shown: (string | null)[] = [];
  for (let count = 0; count < 3; count++) {
    await page.clock.runFor(count === 0 ? 250 : 500);
    shown.push(await game.part('count').textContent());
  }
  await game.press('Space');
  await page.mouse.move(990, 400);
  expect([shown.map((text) => text?.trim()), await game.tick()]).toEqual([['3', '2', '1'], 5]);

  await page.clock.runFor(350);
  await expect(game.part('count')).toHaveCount(0);
  expect(await game.tick()).toBeGreaterThan(5);
  expect(await game.state<Bricks>()).toMatchObject({ paddle: { x: 478 }, balls: [{ hold: {} }] });
});

test('a restart in the count starts at once', async ({ page, openGame }) => {
  const game = await openGame('frogger-simple');
  await game.press('Space', 'p', 'p');
  await page.clock.runFor(100);
  await game.press('p');
  await game.button('Restart').click();
  await game.press('ArrowUp');
  await page.clock.runFor(50);
  expect((await game.status()).score).toBe(10);
});

test('a challenge from other rules says that the run has changed', async ({ page, openGame }) => {
  const rival = { game: 'frogger-classic', mode: 'arcade', seed: 1, score: 5, name: 'Bo' };
  const query = challengeQuery({ ...rival, rulesVersion: 9 }).toString();
  const game = await openGame('frogger-classic', query);
  await expect(page.getByRole('status')).toHaveText(
    'Bo scored 5 under other rules, so the run has changed.',
  );
  await game.press('Space');
  expect((await game.snapshot()).seed).toBe(1);
});
