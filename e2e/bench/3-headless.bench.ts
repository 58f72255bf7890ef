import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import { expect, test } from '../support/test.js';
import { GAMES, median, open, recordBot, report } from './measuring.js';

for (const game of GAMES) {
  test(`Headless, ${game.rules.id}`, async ({ page }) => {
    const rates = [];
    for (const seed of [1, 2, 3]) {
      // A new page each time, so that compiling is part of the figure.
      await page.goto('about:blank');
      const cabinet = await open(page, game, `seed=${seed}`);
      const commands = await recordBot(cabinet, game, 3600);
      await page.waitForTimeout(500);
      const elapsedMs = await cabinet.element.evaluate(({ run }: ArcadeCabinet, recorded) => {
        const start = performance.now();
        for (const command of recorded) run!.step(command);
        return performance.now() - start;
      }, commands);
      expect(await cabinet.status()).toMatchObject({ outcome: 'playing' });
      rates.push((1000 * commands.length) / elapsedMs);
    }
    report(`${(1000 * Math.round(median(rates) / 1000)).toLocaleString('en')} ticks a second`);
  });
}
