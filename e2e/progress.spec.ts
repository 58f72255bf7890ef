import { createBot } from '@lilypad-arcade/frogger-simple/bot';
import { rules } from '@lilypad-arcade/frogger-simple/rules';
import { expect, test } from './support/test.js';

test('a later run may start at any level reached', async ({ page, openGame }) => {
  const game = await openGame('frogger-simple');
  await game.press('Space');
  await game.playLike(rules, createBot(), (run) => run.status.level === 3);
  await game.loseToTraffic();
  await expect(game.element.getByRole('listitem')).toHaveCount(1);

  await page.reload();
  await game.whenLoaded();
  await game.openMore();
  const choice = game.element.getByLabel('Start at level');
  await expect(choice.getByRole('option')).toHaveText([/1/, /2/, /3/]);
  await choice.selectOption('2');
  await choice.selectOption('1');
  await expect(game.button('Practice')).toHaveAttribute('aria-pressed', 'true');
  await choice.click();
  await game.press('ArrowDown', 'ArrowDown', 'Enter');
  await expect(choice).toHaveValue('3');
  expect(await game.phase()).toBe('ready');
  await game.press('Space');
  expect(await game.phase()).toBe('playing');
  expect(await game.status()).toMatchObject({ level: 3, score: 0 });
  await game.loseToTraffic();
  await expect(game.element.getByText('Practice is not ranked')).toBeAttached();
});
