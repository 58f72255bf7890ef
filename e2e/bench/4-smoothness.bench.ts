import type { State } from '@lilypad-arcade/arkanoid/rules';
import type { Page } from '@playwright/test';
import { startChainReaction } from '../support/chain-reaction.js';
import { expect, test } from '../support/test.js';
import { frameGaps, GAMES, open, recordBot, report, startRecorded } from './measuring.js';

const SECONDS = 20;
/** At 60 Hz, a gap this long means that a refresh was missed. */
const LATE_MS = 25;

test.use({ viewport: { width: 1920, height: 1080 } });

async function measure(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.waitForTimeout(1000);
  const gaps = await frameGaps(page, SECONDS);
  const onTime = gaps.filter((gap) => gap < LATE_MS).length / gaps.length;
  report(`${(100 * onTime).toFixed(1)}% of ${gaps.length} frames on time`);
}

for (const game of GAMES) {
  for (const level of game.busiestLevels) {
    test(`Smoothness, ${game.rules.id} from level ${level}`, async ({ page }) => {
      const cabinet = await open(page, game, `seed=1&level=${level}`);
      await startRecorded(cabinet, await recordBot(cabinet, game, (SECONDS + 5) * 60));
      await cabinet.press('Shift');
      await measure(page);
      expect(await cabinet.phase()).toBe('playing');
    });
  }
}

test('Smoothness, arkanoid in a chain of explosions', async ({ page }) => {
  const cabinet = await open(page, GAMES[2]);
  await startChainReaction(cabinet);
  await cabinet.press('Shift');
  await measure(page);
  expect(await cabinet.phase()).toBe('playing');
  expect((await cabinet.state<State>()).balls.length).toBeGreaterThan(12);
});

test('Smoothness, the hall', async ({ page }) => {
  await page.goto('');
  await expect(page.locator('canvas.on')).toHaveCount(3);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await measure(page);
});
