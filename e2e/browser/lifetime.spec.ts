import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import { listenToAudio } from '../support/audio.js';
import { expect, test } from '../support/test.js';

test('a removed game lets go of everything, so that it can be collected', async ({ page }) => {
  const audio = await listenToAudio(page);
  await page.goto('#/scores');
  await expect(page.getByRole('heading', { name: 'Arkanoid' })).toBeVisible();
  await page.evaluate(`
    window.game = new WeakRef(document.body.appendChild(document.createElement('arcade-arkanoid')));
    game.deref().start();
  `);
  await page.keyboard.press('Space');
  await expect.poll(audio.states).toEqual(['running']);

  await page.evaluate('game.deref().remove()');
  await expect.poll(audio.states).toEqual(['closed']);
  await expect
    .poll(async () => {
      await page.requestGC();
      return page.evaluate('game.deref() === undefined');
    })
    .toBe(true);
});

test('a game that is removed and added again carries on', async ({ page, openGame }) => {
  const game = await openGame('frogger-simple');
  await game.press('Space');
  await game.advance(5);
  const element = await game.element.evaluateHandle(
    (cabinet: ArcadeCabinet) => (cabinet.remove(), cabinet),
  );
  await page.clock.runFor(500);
  await element.evaluate((cabinet) => document.querySelector('main')!.append(cabinet));
  expect([await game.phase(), await game.tick()]).toEqual(['paused', 5]);

  await game.button('Resume').click();
  await game.waitOutCount();
  await game.press('ArrowUp');
  await game.advance(1);
  expect((await game.status()).score).toBe(10);
  await game.whenDrawn();
});
