import { test } from '../support/test.js';
import { frameGaps, GAMES, open, recordBot, report, startRecorded } from './measuring.js';

for (const game of GAMES) {
  test(`Main thread, ${game.rules.id}`, async ({ page, context }) => {
    const session = await context.newCDPSession(page);
    await session.send('Performance.enable');
    const busyMs = async () => {
      const { metrics } = await session.send('Performance.getMetrics');
      return 1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value;
    };
    const cabinet = await open(page, game);
    await startRecorded(cabinet, await recordBot(cabinet, game, 600));
    await cabinet.press('Shift');
    await page.waitForTimeout(1000);

    const beforePlay = await busyMs();
    const frames = (await frameGaps(page, 6)).length;
    const playing = ((await busyMs()) - beforePlay) / frames;
    await cabinet.press('p');
    await page.waitForTimeout(1000);
    const beforePause = await busyMs();
    await page.waitForTimeout(3000);
    const paused = ((await busyMs()) - beforePause) / 3;
    report(`${playing.toFixed(2)} ms a frame in play, ${paused.toFixed(2)} ms a second paused`);
  });
}
