import { expect, test } from '../support/test.js';

test('on a French keyboard the same places work, under their own labels', async ({
  page,
  context,
  openGame,
}) => {
  await page.addInitScript(
    "navigator.keyboard.getLayoutMap = async () => new Map([['KeyW', 'z'], ['KeyA', 'q']])",
  );
  const game = await openGame('frogger-simple');
  await expect(game.part('panel')).toContainText(/Z\s*Q\s*S\s*D/);
  await game.press('Space');
  const session = await context.newCDPSession(page);
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'z' });
  await game.advance(1);
  expect((await game.status()).score).toBe(10);
});
