import { createBot } from '@lilypad-arcade/frogger-classic/bot';
import { rules } from '@lilypad-arcade/frogger-classic/rules';
import { expect, test } from './support/test.js';

test('a single crossing reaches a home, and scores in its own table', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-classic');
  await game.element.getByRole('radio', { name: 'Single crossing' }).check();
  await game.press('Space');
  await game.playLike(rules, createBot(), (run) => run.status.outcome === 'won');
  await expect(game.element.getByRole('heading', { name: 'You win' })).toBeAttached();
  await expect(game.element.getByRole('listitem')).toHaveCount(1);

  const { score } = await game.status();
  await page.goto('#/scores');
  await expect(page.getByRole('table', { name: 'Single crossing' })).toContainText(String(score));
  await expect(page.getByRole('table', { name: 'Frogger-classic Arcade' })).toHaveCount(0);
});
