import { expect, test } from '@lilypad-arcade/playwright';
import { createBot } from '../src/bot.js';
import { rules } from '../src/rules.js';

test('the hall leads to the game', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Move the basket' }).click();
  await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
});

test('the bot scores with real keys, and its score is kept', async ({ page, openGame }) => {
  const game = await openGame(rules.id);
  await game.press('Space');
  await game.playLike(rules, createBot(), ({ status }) => status.score >= 20);
  await game.advance(1200);
  expect(await game.phase()).toBe('over');

  const { score } = await game.status();
  await expect(game.element.getByRole('listitem')).toContainText(String(score));
  await page.reload();
  await expect(game.part('high-score')).toHaveText(String(score));
});
