import * as bricksBot from '@lilypad-arcade/arkanoid/bot';
import * as bricks from '@lilypad-arcade/arkanoid/rules';
import * as classicBot from '@lilypad-arcade/frogger-classic/bot';
import * as classic from '@lilypad-arcade/frogger-classic/rules';
import * as simpleBot from '@lilypad-arcade/frogger-simple/bot';
import * as simple from '@lilypad-arcade/frogger-simple/rules';
import { ROOT } from '../support/site.js';
import { expect, test } from '../support/test.js';

const save = (name: string) => ({ path: `${ROOT}docs/pictures/${name}.jpg`, quality: 88 });

test.use({ viewport: { width: 1440, height: 900 } });

test('the hall', async ({ page, stopClock }) => {
  await stopClock();
  await page.goto('');
  await expect(page.getByRole('link', { name: 'Arkanoid' })).toBeVisible();
  await page.clock.runFor(100);
  await expect(page.getByText('No score yet')).toHaveCount(3);
  await expect(page.locator('canvas.on')).toHaveCount(3);
  await page.clock.runFor(4200);
  await page.screenshot(save('hall'));
});

for (const [{ rules }, { createBot }, level, ticks] of [
  [simple, simpleBot, 3, 70],
  [classic, classicBot, 5, 620],
  [bricks, bricksBot, 13, 800],
] as const) {
  test.describe(() => {
    test.use({ viewport: { width: 480, height: 580 }, deviceScaleFactor: 1.5 });

    test(rules.id, async ({ page, openGame }) => {
      const game = await openGame(rules.id, `seed=3&level=${level}`);
      await game.press('Space');
      await game.playLike(rules, createBot(), (run) => run.tick === ticks);
      await page.screenshot(save(rules.id));
    });
  });
}
