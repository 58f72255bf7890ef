import { createBot } from '@lilypad-arcade/arkanoid/bot';
import { rules, type MatchState, type State } from '@lilypad-arcade/arkanoid/rules';
import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import { setRounds } from './support/chain-reaction.js';
import { expect, test } from './support/test.js';

test('the ball breaks bricks, and the display beside the game counts them', async ({
  page,
  openGame,
}) => {
  const game = await openGame(rules.id);
  await game.press('Space');
  const waiting = (await game.state<State>()).balls[0];
  await game.advance(20);
  expect((await game.state<State>()).balls[0].y, 'the starting press is no command').toBe(
    waiting.y,
  );

  await game.press('Space');
  await game.advance(120);
  await page.keyboard.press('p');
  const { score } = await game.status();
  expect(score).toBeGreaterThan(0);
  await expect(game.part('score')).toHaveText(String(score));
  await expect(game.part('high-score')).toHaveText(String(score));

  const canvas = (await game.canvas.boundingBox())!;
  expect((await game.part('display').boundingBox())!.x).toBeGreaterThan(canvas.x + canvas.width);
});

test('a broken brick leaves the picture, and a restart brings it back', async ({ openGame }) => {
  const game = await openGame(rules.id);
  await game.press('Space');
  const wall = () =>
    game.canvas.evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height / 2);
      return data.reduce((brightness, channel) => brightness + channel, 0);
    });
  await game.advance(1);
  const whole = await wall();
  await game.advance(30);
  expect(await wall()).toBe(whole);

  // By then the shards have gone, and the ball is back in the lower half.
  await game.press('Space');
  await game.advance(145);
  expect((await game.status()).score).toBeGreaterThan(0);
  expect(await wall()).toBeLessThan(whole);

  await game.press('p');
  await game.button('Restart').click();
  await game.advance(1);
  expect(await wall()).toBe(whole);
});

test('the mouse places the paddle, also from outside the field, and keys still move it', async ({
  page,
  openGame,
}) => {
  const game = await openGame(rules.id);
  await game.press('Space');
  const paddle = async () => (await game.state<State>()).paddle;
  const centre = (await paddle()).x;
  const box = (await game.canvas.boundingBox())!;

  await page.mouse.move(box.x + box.width / 4, 300);
  await game.advance(1);
  expect(Math.abs((await paddle()).x - centre / 2)).toBeLessThanOrEqual(1);

  await page.mouse.move(2, 300);
  await game.advance(1);
  const atWall = await paddle();
  expect(atWall.x).toBe(atWall.width / 2);

  await page.keyboard.down('ArrowRight');
  await game.advance(20);
  expect((await paddle()).x).toBeGreaterThan(atWall.x + 50);
});

test('a round is cleared with real keys, and the next one begins', async ({ page, openGame }) => {
  await page.setViewportSize({ width: 420, height: 480 });
  const game = await openGame(rules.id, 'seed=5&level=4');
  await game.press('Space');
  await game.playLike(rules, createBot(), ({ state }) => (state as State).grid.remaining === 0);
  expect(await game.state<State>()).toMatchObject({ level: 4, interlude: { after: 'clear' } });

  await game.advance(110);
  await expect(game.part('level')).toHaveText('5');
  expect((await game.state<State>()).grid.remaining).toBeGreaterThan(0);
});

test('in a late round, returns with real keys wear the paddle down', async ({ page, openGame }) => {
  await page.setViewportSize({ width: 420, height: 480 });
  const game = await openGame(rules.id, 'seed=5&level=25');
  await game.press('Space');
  await game.playLike(rules, createBot(), ({ state }) => (state as State).paddle.wear === 14);
  await game.advance(5);
  expect((await game.state<State>()).paddle.width).toBe(70);
});

test('Versus can be chosen from a late round, and a goal fills a pip at the scorer’s end', async ({
  openGame,
}) => {
  const game = await openGame(rules.id, 'seed=5&level=33');
  await game.element.getByRole('radio', { name: /^Versus/ }).check();
  // There is no run while the mode's rules load.
  await game.whenLoaded();
  expect(await game.state()).toMatchObject({ mode: 'versus', round: 1 });
  const ends = () =>
    game.canvas.evaluate((canvas: HTMLCanvasElement) =>
      [0.97, 0].map((top) => {
        const { width, height } = canvas;
        const { data } = canvas
          .getContext('2d')!
          .getImageData(0, top * height, width, 0.03 * height);
        return data.reduce((brightness, channel) => brightness + channel, 0);
      }),
    );
  await game.press('Space');
  await game.advance(1);
  const before = await ends();

  const state = () => game.state<MatchState>();
  while ((await state()).round === 1) await game.advance(20);
  // By then the sparks have gone.
  await game.advance(20);
  const { players } = await state();
  const brighter = (await ends()).map((brightness, seat) => brightness > before[seat]);
  expect(brighter).toEqual(players.map(({ goals }) => goals === 1));
  expect(brighter).toContain(true);
});

test('a wall that is mended brick by brick looks exactly like one that is drawn anew', async ({
  page,
  openGame,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const game = await openGame(rules.id);
  await setRounds(game, [{ name: 'Wall', layout: Array(6).fill('W3*J!S=RYV2GBK').join('\n') }]);
  await game.press('Space');
  await game.advance(40);
  const wall = () =>
    game.canvas.evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height / 2);
      return data.reduce((hash, channel) => (Math.imul(hash, 31) + channel) | 0, 0);
    });
  const whole = await wall();
  await game.element.evaluate(({ run }: ArcadeCabinet) => {
    const { cells } = (run!.state as State).grid;
    for (const cell of [0, 13, 14, 30, 31, 32, 46, 83]) cells[cell] = null;
    for (const cell of [15, 23, 47]) cells[cell]!.damage = 1;
  });
  await game.advance(1);
  const mended = await wall();
  expect(mended).not.toBe(whole);

  // Another round's number makes the picture be drawn anew, and so does the return to this one.
  for (const level of [2, 1]) {
    await game.element.evaluate(
      ({ run }: ArcadeCabinet, level) => void Object.assign(run!.state as State, { level }),
      level,
    );
    await game.advance(1);
  }
  expect(await wall()).toBe(mended);
});
