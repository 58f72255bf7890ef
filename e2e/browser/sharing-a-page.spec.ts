import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import { Cabinet } from '../support/cabinet.js';
import { expect, test as base } from '../support/test.js';

const test = base.extend<{ games: [Cabinet, Cabinet] }>({
  games: async ({ page, openGame }, use) => {
    await openGame('frogger-simple');
    const game =
      '<arcade-frogger-simple seed="1" style="width: 48%; height: 500px"></arcade-frogger-simple>';
    await page.evaluate(
      (markup) => (document.body.innerHTML = markup),
      `<div style="display: flex; height: 300vh">${game}${game}</div><input aria-label="Comment" style="position: fixed; bottom: 0">`,
    );
    const cabinet = (index: number) =>
      new Cabinet(page.locator('arcade-frogger-simple').nth(index)).whenDrawn();
    await use([await cabinet(0), await cabinet(1)]);
  },
});

// These tests turn the portal into somebody else's page, which has inline styles.
test.use({ bypassCSP: true });

test('two games run side by side, and only the focused one takes keys', async ({ games }) => {
  const [first, second] = games;
  for (const game of games)
    await game.element.evaluate((element: ArcadeCabinet) => element.start());
  await first.press('ArrowUp');
  await first.advance(5);
  expect([await first.tick(), await second.tick()]).toEqual([5, 5]);
  expect([(await first.status()).score, (await second.status()).score]).toEqual([10, 0]);
});

test('arrows and Space do not scroll during play', async ({ page, games: [game] }) => {
  await game.button('Play').click();
  const unhandled = await page.evaluateHandle(() => {
    const codes: string[] = [];
    addEventListener('keydown', (event) => event.defaultPrevented || codes.push(event.code));
    return codes;
  });
  await game.press('ArrowDown', 'Space', 'PageDown', 'Control+KeyD', 'Tab');
  expect(await unhandled.jsonValue()).toEqual(['ControlLeft', 'KeyD', 'Tab']);
});

test('Tab leaves the game, and a text field keeps its keys', async ({ page, games: [, game] }) => {
  await game.button('Play').click();
  const field = page.getByLabel('Comment');
  for (let tabs = 0; tabs < 4; tabs++) await page.keyboard.press('Tab');
  await expect(field).toBeFocused();
  await page.keyboard.type('wasp of');
  await expect(field).toHaveValue('wasp of');
  expect([await game.phase(), (await game.status()).score]).toEqual(['paused', 0]);
});
