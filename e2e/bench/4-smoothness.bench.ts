import type { State } from '@lilypad-arcade/arkanoid/rules';
import { startChainReaction } from '../support/chain-reaction.js';
import { expect, test } from '../support/test.js';
import { GAMES, open, recordBot, reportSmoothness, startRecorded } from './measuring.js';

const SECONDS = 20;

test.use({ viewport: { width: 1920, height: 1080 } });

for (const game of GAMES) {
  for (const level of game.busiestLevels) {
    test(`Smoothness, ${game.rules.id} from level ${level}`, async ({ page }) => {
      const cabinet = await open(page, game, `seed=1&level=${level}`);
      await startRecorded(cabinet, await recordBot(cabinet, game, (SECONDS + 5) * 60));
      await cabinet.press('Shift');
      await reportSmoothness(page, SECONDS);
      expect(await cabinet.phase()).toBe('playing');
    });
  }
}

test('Smoothness, arkanoid in a chain of explosions', async ({ page }) => {
  const cabinet = await open(page, GAMES[2]);
  await startChainReaction(cabinet);
  await cabinet.press('Shift');
  await reportSmoothness(page, SECONDS);
  expect(await cabinet.phase()).toBe('playing');
  expect((await cabinet.state<State>()).balls.length).toBeGreaterThan(12);
});

test('Smoothness, the hall', async ({ page }) => {
  await page.goto('');
  await expect(page.locator('canvas.on')).toHaveCount(3);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await reportSmoothness(page, SECONDS);
});
