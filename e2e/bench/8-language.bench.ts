import { test } from '../support/test.js';
import { GAMES, median, open, report } from './measuring.js';

for (const game of GAMES) {
  test(`Change of language, ${game.rules.id}`, async ({ page }) => {
    const cabinet = await open(page, game);
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const times = [];
    for (const tag of ['de', 'es', 'fr', 'ja', 'en'])
      times.push(
        await cabinet.element.evaluate(async (element: HTMLElement, lang) => {
          const start = performance.now();
          element.lang = lang;
          while (!element.shadowRoot!.querySelector(`[part=cabinet][lang=${lang}]`))
            await new Promise(requestAnimationFrame);
          await new Promise(requestAnimationFrame);
          return performance.now() - start;
        }, tag),
      );
    report(`${median(times).toFixed(0)} ms, ${Math.max(...times).toFixed(0)} ms at worst`);
  });
}
