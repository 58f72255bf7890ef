import { challengeQuery } from '@lilypad-arcade/runs';
import { expect, test } from './support/test.js';

test('a seed, a level and a custom screen open from links that were passed on', async ({
  page,
  openGame,
}) => {
  const seeded = await openGame('frogger-classic', 'level=2&amp;seed=1 2).');
  expect(await seeded.snapshot()).toMatchObject({ seed: 12, options: { level: 2 } });

  await page.goto('about:blank');
  const level = await openGame('arkanoid', 'bricks=.R R.-XSSX&amp;title=My+Gate&amp;size=4x2.”');
  expect(await level.state()).toMatchObject({ grid: { name: 'My Gate', remaining: 4 } });

  await page.goto('about:blank');
  const screen = await openGame(
    'arkanoid',
    'rows=4&columns=7&score=1&highScore=5&level=7&ballX=120&ballY=300&paddleX=400.?utm_source=a',
  );
  expect(await screen.state()).toMatchObject({ grid: { remaining: 28 }, paddle: { x: 400 } });
});

test('a challenge survives a full stop, and says so if it was cut off', async ({ page }) => {
  const rival = { game: 'frogger-simple', mode: 'standard', seed: 1, score: 5, name: '_Bo_ Li' };
  const link = `#/play/frogger-simple?${challengeQuery(rival).toString()}`;
  await page.goto(`${link}.`);
  await expect(page.getByRole('status')).toContainText('_Bo_ Li scored 5');
  await page.goto(`${link.slice(0, -1)}.`);
  await expect(page.getByRole('alert')).toContainText('This challenge link is damaged');
});

test('a tracked link still opens at the saved run', async ({ page, openGame }) => {
  const game = await openGame('frogger-simple');
  await game.press('Space', 'ArrowUp');
  await game.advance(3);
  await game.press('p');
  await page.goto('#/scores.');
  await expect(page).toHaveTitle(/scores/i);
  await page.goto('#/play/frogger-simple?utm_source=chat&fbclid=1');
  await expect(game.button('Resume')).toBeVisible();
});
