import * as bricksBot from '@lilypad-arcade/arkanoid/bot';
import * as bricks from '@lilypad-arcade/arkanoid/rules';
import * as classicBot from '@lilypad-arcade/frogger-classic/bot';
import * as classic from '@lilypad-arcade/frogger-classic/rules';
import * as simpleBot from '@lilypad-arcade/frogger-simple/bot';
import * as simple from '@lilypad-arcade/frogger-simple/rules';
import type { Cabinet } from '../support/cabinet.js';
import { startChainReaction } from '../support/chain-reaction.js';
import { expect, test } from '../support/test.js';

test.use({ viewport: { width: 300, height: 400 } });

/** As WCAG has it, a flash is two opposite changes of a tenth or more in relative luminance. */
function mostFlashesInASecond(luminances: number[]) {
  const turns: number[] = [];
  let [low, high, rising] = [luminances[0], luminances[0], undefined as boolean | undefined];
  luminances.forEach((value, frame) => {
    [low, high] = [Math.min(low, value), Math.max(high, value)];
    if (rising !== true && value - low >= 0.1) rising = true;
    else if (rising !== false && high - value >= 0.1) rising = false;
    else return;
    low = high = value;
    turns.push(frame);
  });
  return (
    Math.max(
      0,
      ...turns.map((start) => turns.filter((turn) => turn >= start && turn < start + 60).length),
    ) / 2
  );
}

/** Notes, every frame, the luminance of each ninth of the canvas. */
const film = (game: Cabinet) =>
  game.canvas.evaluateHandle((canvas: HTMLCanvasElement) => {
    const small = new OffscreenCanvas(48, 48).getContext('2d', { willReadFrequently: true })!;
    const frames: number[][] = [];
    requestAnimationFrame(function sample() {
      small.drawImage(canvas, 0, 0, 48, 48);
      const { data } = small.getImageData(0, 0, 48, 48);
      const ninths = Array<number>(9).fill(0);
      for (let pixel = 0; pixel < 48 * 48; pixel++) {
        const luminance = [0.2126, 0.7152, 0.0722].reduce(
          (sum, weight, channel) => sum + weight * (data[4 * pixel + channel] / 255) ** 2.2,
          0,
        );
        ninths[3 * Math.floor(pixel / 48 / 16) + Math.floor((pixel % 48) / 16)] += luminance / 256;
      }
      frames.push(ninths);
      requestAnimationFrame(sample);
    });
    return frames;
  });

function expectFewFlashes(filmed: number[][]) {
  expect(filmed.length).toBeGreaterThan(400);
  for (let ninth = 0; ninth < 9; ninth++) {
    expect(mostFlashesInASecond(filmed.map((frame) => frame[ninth]))).toBeLessThanOrEqual(3);
  }
}

test('the measure sees a strobe', () => {
  expect(
    mostFlashesInASecond(Array.from({ length: 120 }, (_, frame) => Math.floor(frame / 6) % 2)),
  ).toBe(5);
});

for (const [scene, { rules }, { createBot }, level] of [
  ['a crossing and a crash', simple, simpleBot, 8],
  ['five homes and a death', classic, classicBot, 6],
  ['the boss and the ending', bricks, bricksBot, 33],
] as const) {
  test(`${rules.id} flashes at most 3 times a second through ${scene}`, async ({
    page,
    openGame,
  }) => {
    test.slow();
    const game = await openGame(rules.id, `seed=1&level=${level}`);
    const frames = await film(game);
    await game.press('Space');
    await game.playLike(
      rules,
      createBot(),
      ({ status }) => status.level > level || status.outcome === 'won',
    );
    await game.press('ArrowUp');
    await page.clock.runFor(6000);
    expectFewFlashes(await frames.jsonValue());
  });
}

test('arkanoid flashes at most 3 times a second through chains of explosions', async ({
  openGame,
}) => {
  test.slow();
  const game = await openGame('arkanoid');
  await startChainReaction(game);
  await game.advance(1);
  const frames = await film(game);
  await game.advance(450);
  expect((await game.status()).score).toBeGreaterThan(40_000);
  expectFewFlashes(await frames.jsonValue());
});
