import { createBot } from '@lilypad-arcade/frogger-simple/bot';
import { rules, type State } from '@lilypad-arcade/frogger-simple/rules';
import { expect, test } from './support/test.js';

test('a level is won and the game lost with real keys', async ({ openGame }) => {
  const game = await openGame('frogger-simple');
  await game.press('Enter');
  await game.playLike(rules, createBot(), (run) => run.status.level === 2);
  await expect(game.part('level')).toHaveText('2');
  expect((await game.state<State>()).lanes).toHaveLength(4);

  await game.loseToTraffic();
  await expect(game.element.getByRole('heading', { name: 'Game over' })).toBeAttached();
  await expect(game.part('score')).toHaveText(String((await game.status()).score));
});

test('WASD, IJKL and the arrows each jump once, in either case, even when held', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple');
  await game.press('Space');
  const { frog, bandHeight } = await game.state<State>();
  for (const [left, right] of [
    ['a', 'Shift+D'],
    ['Shift+J', 'l'],
    ['ArrowLeft', 'ArrowRight'],
  ]) {
    await game.press(left);
    await game.advance(1);
    expect((await game.state<State>()).frog.x).toBeCloseTo(frog.x - bandHeight);
    await game.press(right);
    await game.advance(1);
    expect((await game.state<State>()).frog.x).toBeCloseTo(frog.x);
  }
  for (let repeat = 0; repeat < 3; repeat++) {
    await page.keyboard.down('ArrowLeft');
    await game.advance(5);
  }
  expect((await game.state<State>()).frog.x).toBeCloseTo(frog.x - bandHeight);
});

test('the world fills the play area after a resize, even one made during a pause', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple');
  await game.press('Space', 'p');
  await page.setViewportSize({ width: 400, height: 900 });
  await expect(game.canvas).toHaveJSProperty('width', 400);
  const box = (await game.canvas.boundingBox())!;
  expect(box.y + box.height).toBe(900);
  const bottomCorner = () =>
    game.canvas.evaluate((canvas: HTMLCanvasElement) =>
      canvas
        .getContext('2d')!
        .getImageData(1, canvas.height - 2, 1, 1)
        .data.join(),
    );
  const whilePaused = await bottomCorner();

  await game.press('p');
  await game.advance(1);
  expect((await game.state<State>()).bandHeight).toBeCloseTo(box.height / 5);
  expect(await bottomCorner()).toBe(whilePaused);
});
