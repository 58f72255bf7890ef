import { rules as arkanoid, type State } from '@lilypad-arcade/arkanoid/rules';
import { IDLE, type Bot } from '@lilypad-arcade/engine';
import { createBot } from '@lilypad-arcade/frogger-simple/bot';
import { rules } from '@lilypad-arcade/frogger-simple/rules';
import { SimulatedGamepad } from '@lilypad-arcade/playwright';
import type { Locator } from '@playwright/test';
import { Cabinet } from './support/cabinet.js';
import { openChanged } from './support/changed-game.js';
import { script, test } from './support/embed.js';
import { expect } from './support/test.js';

const never = () => false;

test('advance waits for art that is on its way, but not for ever', async ({ page, openGame }) => {
  await page.setViewportSize({ width: 420, height: 480 });
  await openGame('frogger-simple');
  const game = await openChanged(
    page,
    'createView: () => ({ draw: view.draw.bind(view), load: () => new Promise((resolve) => (window.deliver = resolve)) })',
  );
  await game.press('Space');
  await expect(game.advance(60, { timeoutMs: 50 })).rejects.toThrow('stood still at tick 0');

  const advancing = game.advance(60);
  const since = await page.evaluate(() => Date.now());
  await expect.poll(() => page.evaluate(() => Date.now())).toBeGreaterThan(since + 2900);
  await page.evaluate('deliver()');
  await advancing;
  expect(await game.tick()).toBe(60);
  await expect(game.advance(1.5)).rejects.toThrow('"ticks" must be a whole number');
  await expect(new Cabinet(page.locator('body')).tick()).rejects.toThrow('has no run');
});

test("a bot plays by the game's own keys, and one that cannot says why", async ({
  page,
  openGame,
}) => {
  await openGame('frogger-simple');
  const game = await openChanged(
    page,
    "bindings: { keys: { up: ['Digit8'], down: ['Digit2'], left: ['Digit4'], right: [] } }",
  );
  await expect(game.play(createBot(), never)).rejects.toThrow('the phase is "ready"');
  await game.press('Space');
  await game.play(createBot(), ({ status }) => status.score > 0);
  expect(await game.status()).toMatchObject({ score: 10, outcome: 'playing' });

  const right = () => ({ held: [], pressed: ['right'] });
  await expect(game.play(right, never)).rejects.toThrow('"right", which has no key');
  await expect(game.play(() => IDLE, never, { maxTicks: 2 })).rejects.toThrow('in 2 ticks');
  await expect(game.playLike(rules, () => IDLE, never)).rejects.toThrow('The bot lost before');
  const goal = (await game.tick()) + 2;
  await expect(
    game.playLike(
      { ...rules, step() {} },
      () => IDLE,
      ({ tick }) => tick === goal,
    ),
  ).rejects.toThrow("The page must end where the bot's copy did");
});

test('a bot may use the mouse between keys, and hold a key that it never pressed', async ({
  page,
  openGame,
}) => {
  await page.setViewportSize({ width: 420, height: 480 });
  const game = await openGame('arkanoid');
  await game.press('Space');
  await expect(game.playLike(arkanoid, () => IDLE, never, { maxTicks: 9 })).rejects.toThrow(
    'in 9 ticks',
  );
  let tick = 0;
  const bot: Bot<State> = ({ paddle }) =>
    ++tick % 8 < 3
      ? { held: ['left', 'fire'], pressed: [] }
      : { ...IDLE, pointer: { x: paddle.x + 3.3, y: 300 } };
  await game.playLike(arkanoid, bot, (run) => run.tick === 30);
  expect((await game.state<State>()).balls[0].hold).toBeFalsy();
});

test('fingers and gamepads reach a scaled game in a frame', async ({ page, embed, gamepad }) => {
  await embed(
    '<iframe src="frame.html" width="800" height="660"></iframe>',
    `${script('arkanoid')}<arcade-arkanoid seed="1" style="scale: 0.8"></arcade-arkanoid>`,
  );
  const game = await new Cabinet(
    page.frameLocator('iframe').locator('arcade-arkanoid'),
  ).whenLoaded();
  const paddleX = async () => (await game.state<State>()).paddle.x;
  await game.button('Play').click();
  await game.tap({ x: 123, y: 300 });
  await game.advance(1);
  expect(await paddleX()).toBe(123);
  await game.swipe({ x: 321, y: 300 }, { x: 200, y: 300 });
  await game.advance(1);
  expect(await paddleX()).toBe(321);

  const second = new SimulatedGamepad(page, 1);
  await expect(second.press('A')).rejects.toThrow('Call plugIn() first');
  await gamepad.plugIn();
  await second.plugIn();
  await second.hold('left');
  await gamepad.press('Start');
  expect(await paddleX()).toBeLessThan(321);
  expect(await game.phase()).toBe('paused');
});

test('a tap lands in a turned or mirrored game, and throws where it could not', async ({
  page,
  embed,
}) => {
  await embed(
    '<iframe src="frame.html" width="800" height="660"></iframe>',
    `${script('arkanoid')}<arcade-arkanoid seed="1"></arcade-arkanoid>`,
  );
  const game = await new Cabinet(
    page.frameLocator('iframe').locator('arcade-arkanoid'),
  ).whenLoaded();
  const restyle = (element: Locator, style: string) =>
    element.evaluate((own, text) => own.setAttribute('style', text), style);
  await game.button('Play').click();
  const styles = ['scale: -1 1', 'rotate: 180deg', 'rotate: 60deg; zoom: 0.7', 'scale: 0.5 0.9'];
  for (const [index, style] of styles.entries()) {
    await restyle(game.element, style);
    const x = 100 + 20 * index;
    await game.tap({ x, y: 300 });
    await game.advance(1);
    expect((await game.state<State>()).paddle.x, style).toBe(x);
  }

  await restyle(game.element, 'transform: perspective(900px) rotateY(20deg)');
  await expect(game.tap()).rejects.toThrow('cannot be mapped');
  await restyle(game.element, '');
  await restyle(page.locator('iframe'), 'scale: -1 1');
  await expect(game.tap()).rejects.toThrow('cannot be mapped');
});

test('a game opens afresh each time, and takes a swipe by its direction', async ({ openGame }) => {
  await (await openGame('frogger-simple')).press('Space');
  expect((await (await openGame('frogger-simple', 'seed=2')).snapshot()).seed).toBe(2);
  const game = await openGame('frogger-simple', 'seed=2');
  await game.press('Space');
  await game.swipe('left');
  await game.advance(1);
  expect(await game.state()).toMatchObject({ frog: { column: -1, row: 0 } });
});

test('an exception in the page fails a test', async ({ page, faults }) => {
  await page.addScriptTag({ content: 'throw new Error("A bug")' });
  await expect.poll(() => faults).toEqual([expect.stringContaining('A bug')]);
  test.fail();
});
