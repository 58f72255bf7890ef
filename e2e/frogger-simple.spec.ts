import { createRun, IDLE } from '@lilypad-arcade/engine';
import { createBot } from '@lilypad-arcade/frogger-simple/bot';
import { rules, type State } from '@lilypad-arcade/frogger-simple/rules';
import { packRun } from '@lilypad-arcade/runs';
import type { Cabinet } from './support/cabinet.js';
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

/** How many pixels of a colour a row of the canvas has. */
const countPixels = (game: Cabinet, y: number, colour: number[]) =>
  game.canvas.evaluate(
    (canvas: HTMLCanvasElement, wanted) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, wanted.y, canvas.width, 1);
      return Array.from({ length: canvas.width }).filter((_, x) =>
        wanted.colour.every((value, channel) => data[4 * x + channel] === value),
      ).length;
    },
    { y, colour },
  );

test.describe('on an upright phone', () => {
  test.use({ viewport: { width: 390, height: 844 } });

  for (const [look, media, colour] of [
    ['as usual', {}, [255, 93, 93]],
    [
      'with high contrast and less motion',
      { contrast: 'more', reducedMotion: 'reduce' },
      [255, 210, 31],
    ],
  ] as const) {
    test(`a gauge fills until the hazard arrives, ${look}`, async ({ page, openGame }) => {
      await page.emulateMedia(media);
      const game = await openGame('frogger-simple');
      await game.press('Space', 'ArrowUp');
      const { bandHeight, height } = await game.state<State>();
      const rail = () => countPixels(game, height - 1.92 * bandHeight, [...colour]);
      await game.advance(20);
      const early = await rail();
      await game.advance(40);
      expect(early).toBeGreaterThan(0);
      expect(await rail()).toBeGreaterThan(early + bandHeight / 3);
      expect(await game.phase()).toBe('playing');
    });
  }

  for (const key of ['ArrowLeft', 'ArrowRight']) {
    test(`a frog that ${key} takes mostly off the screen is marked`, async ({ openGame }) => {
      const game = await openGame('frogger-simple', 'seed=1&level=3');
      await game.press('Space', key, key);
      await game.advance(60);
      const { frog, bandHeight } = await game.state<State>();
      expect(Math.abs(frog.x - 195)).toBeGreaterThan(195 + frog.diameter / 4);
      const green = await countPixels(game, frog.y + bandHeight / 7, [140, 240, 106]);
      expect(green).toBeGreaterThan(bandHeight / 3);
    });
  }
});

test('two frogs on one cell can both be seen', async ({ page, openGame }) => {
  const run = createRun(rules, { seed: 1, options: { mode: 'versus' } });
  while (run.tick < 180) run.step(IDLE);
  run.step([
    { held: [], pressed: ['right', 'right'] },
    { held: [], pressed: ['left', 'left'] },
  ]);
  while (run.tick < 600) run.step(IDLE);
  const game = await openGame(
    'frogger-simple',
    `watch=${packRun({ name: 'Pip', record: run.record()! })}`,
  );
  await expect(game.element.getByLabel('Seek')).toBeVisible();

  /** Which frogs' colours there are between the two starting pads. */
  const frogsInTheMiddle = () =>
    game.canvas.evaluate((canvas: HTMLCanvasElement) => {
      const band = canvas.height / 14;
      const { data } = canvas
        .getContext('2d')!
        .getImageData(canvas.width / 2 - band, 13 * band, 2 * band, band);
      const pixels = Array.from({ length: data.length / 4 }, (_, index) =>
        data.slice(4 * index, 4 * index + 3).join(),
      );
      return { green: pixels.includes('140,240,106'), pink: pixels.includes('255,138,226') };
    });
  await page.clock.runFor(1000);
  expect(await frogsInTheMiddle()).toEqual({ green: false, pink: false });
  await page.clock.runFor(3000);
  expect(await frogsInTheMiddle()).toEqual({ green: true, pink: true });
});
