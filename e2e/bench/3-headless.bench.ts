import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import { expect, test } from '../support/test.js';
import { GAMES, median, open, recordBot, report } from './measuring.js';

const TICKS = 3600;

const rate = (ticks: number, elapsedMs: number[]) =>
  (1000 * Math.round(ticks / median(elapsedMs))).toLocaleString('en');

for (const game of GAMES) {
  test(`Headless, ${game.rules.id}`, async ({ page }) => {
    const cold = [];
    const warm = [];
    for (const seed of [1, 2, 3]) {
      await page.goto('about:blank');
      const cabinet = await open(page, game, `seed=${seed}`);
      const commands = await page.evaluateHandle(
        (text) => JSON.parse(text),
        JSON.stringify(await recordBot(cabinet, game, TICKS)),
      );
      // Otherwise the first pass pays for collecting the recording.
      await (await page.context().newCDPSession(page)).send('HeapProfiler.collectGarbage');
      await page.waitForTimeout(500);
      const elapsedMs = await cabinet.element.evaluate(
        (element: ArcadeCabinet, recorded) =>
          Array.from({ length: 10 }, () => {
            element.start();
            const run = element.run!;
            const start = performance.now();
            for (const command of recorded) run.step(command);
            const elapsed = performance.now() - start;
            element.pause();
            return elapsed;
          }),
        commands,
      );
      expect([await cabinet.tick(), (await cabinet.status()).outcome]).toEqual([TICKS, 'playing']);
      // The first pass runs before the rules are optimised.
      cold.push(elapsedMs[0]);
      warm.push(...elapsedMs.slice(1));
    }
    report(`${rate(TICKS, warm)} ticks a second; ${rate(TICKS, cold)} in the first minute`);
  });
}
