import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import type { Page } from '@playwright/test';
import { expect, test } from '../support/test.js';
import { GAMES, open, report } from './measuring.js';

const HOUR_TICKS = 60 * 60 * 60;

/** The heap after collection, with the buffers that hold a replay. */
async function memoryOf(page: Page) {
  const session = await page.context().newCDPSession(page);
  for (let round = 0; round < 3; round++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return usedSize + backingStorageSize;
}

for (const game of GAMES) {
  test(`Memory in an hour, ${game.rules.id}`, async ({ page }) => {
    await page.setViewportSize({ width: 200, height: 260 });
    const cabinet = await open(page, game);
    const before = await memoryOf(page);
    await cabinet.element.evaluate(async (element: ArcadeCabinet<{ lives: number }>, ticks) => {
      let frame: FrameRequestCallback;
      window.requestAnimationFrame = (callback) => ((frame = callback), 1);
      element.start();
      const run = element.run!;
      const step = run.step.bind(run);
      // A player who never runs out of lives, and whose mouse never rests: the longest replay.
      run.step = () => {
        run.state.lives = 3;
        const pressed =
          run.tick % 20 === 0
            ? [element.game.rules.actions[(run.tick / 20) % 7] ?? element.game.rules.actions[0]]
            : [];
        return step({ held: [], pressed, pointer: { x: (run.tick * 7) % 520, y: 300 } });
      };
      for (let count = 0; run.tick < ticks && element.phase === 'playing'; count++) {
        frame!(count * 84);
        if (count % 100 === 0) await new Promise((resolve) => setTimeout(resolve));
      }
    }, HOUR_TICKS);
    expect(await cabinet.tick()).toBeGreaterThanOrEqual(HOUR_TICKS);
    await page.waitForTimeout(1000);
    report(`+${(((await memoryOf(page)) - before) / 1e6).toFixed(2)} MB`);
  });
}
