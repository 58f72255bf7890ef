import { createRun, IDLE } from '@lilypad-arcade/engine';
import { rules } from '@lilypad-arcade/frogger-simple/rules';
import { challengeQuery, packRun } from '@lilypad-arcade/runs';
import type { Cabinet } from './support/cabinet.js';
import { expect, test } from './support/test.js';

/** On a screen of another size, Bo steps aside at tick 10, then scores 10 at tick 30 and gives up. */
function packedRun(options = {}) {
  const run = createRun(rules, { seed: 1, options: { width: 700, height: 333, ...options } });
  while (run.tick < 30) {
    const pressed = ({ 9: ['right'], 29: ['up'] } as const)[run.tick];
    run.step(pressed ? { held: [], pressed } : IDLE);
  }
  return packRun({ name: 'Bo', record: run.record()! });
}

const CLAIM = { game: rules.id, mode: 'standard', seed: 1, rulesVersion: rules.version };
const QUERY = challengeQuery({ ...CLAIM, score: 999, name: 'Bo' }, packedRun()).toString();

/** How many pixels are darker than the yellow of the bottom band, one jump right of the start. */
async function ghostPixels(game: Cabinet) {
  const { frog, bandHeight } = (await game.snapshot()).state as {
    frog: { x: number; y: number };
    bandHeight: number;
  };
  return game.canvas.evaluate(
    (canvas: HTMLCanvasElement, [x, y, side]) => {
      const copy = new OffscreenCanvas(side, side).getContext('2d')!;
      copy.drawImage(canvas, -side / 2 - x, side / 2 - y);
      const { data } = copy.getImageData(0, 0, side, side);
      return data.filter((red, index) => index % 4 === 0 && red < 210).length;
    },
    [frog.x, frog.y, bandHeight],
  );
}

test('a ghost is drawn in step, through a reload from the hall and a restart', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple', QUERY);
  await expect(page.getByRole('status')).toContainText('Bo scored 10 on this very run');
  await game.press('Space');
  await game.advance(5);
  const before = await ghostPixels(game);
  await game.advance(15);
  expect(await ghostPixels(game)).toBeGreaterThan(before + 50);
  await expect(game.part('gap')).toHaveText('±0');
  await game.press('p');

  await page.goto('#/play/frogger-simple');
  await page.reload();
  await expect(game.part('gap')).toHaveText('±0');
  expect(await ghostPixels(game)).toBeGreaterThan(before + 50);
  await game.press('Space');
  await game.waitOutCount();
  await game.advance(15);
  await expect(game.part('gap')).toHaveText(/−10\s+Finished/);

  await game.press('p');
  await game.button('Restart').click();
  await expect(game.part('gap')).toHaveText('±0');
  await game.loseToTraffic();
  await expect(game.part('panel')).toContainText("You tied with Bo's 10.");
});

test('Play waits for a late ghost, and another saved run is kept', async ({ page, openGame }) => {
  const game = await openGame('frogger-simple', 'seed=2');
  await game.press('Space', 'ArrowLeft');
  await game.advance(3);
  await game.press('p');
  await page.goto('about:blank');

  let release = () => {};
  const late = new Promise<void>((resolve) => (release = resolve));
  await page.context().route(/\/ghost-[^/]*\.js$/, (route) => late.then(() => route.continue()));
  await page.goto(`#/play/frogger-simple?race=${packedRun()}`);
  await expect(page.getByRole('status')).toHaveText('Loading the ghost…');
  await game.whenLoaded();
  await game.press('Space');
  expect(await game.phase()).toBe('ready');
  release();
  await expect(game.part('marks')).toHaveText('Beat 10');
  expect((await game.snapshot()).seed).toBe(1);

  await page.goto('#/play/frogger-simple?seed=2');
  await expect(game.button('Resume')).toBeVisible();
  expect([await game.tick(), (await game.snapshot()).seed]).toEqual([3, 2]);
});

test('the best run is raced from More, and a friend gets it in the link', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple');
  await game.press('Space');
  await game.loseToTraffic();
  const { seed } = await game.snapshot();
  await game.waitOutEnding();
  await game.button('Challenge a friend').click();
  const link = await page.getByLabel('Challenge link').inputValue();
  await game.button('Start screen').click();
  await game.choose('Race your best');
  await expect(page.getByRole('status')).toContainText('Can you beat your ghost?');
  await game.press('Space');
  await game.advance(5);
  await game.press('p');
  await page.reload();
  await expect(game.part('gap')).toContainText('−10');
  expect((await game.snapshot()).seed).toBe(seed);

  // The link is to the same race, so it opens at that save.
  await page.goto('about:blank');
  await page.goto(link);
  await game.button('Start screen').click();
  await expect(page.getByRole('status')).toContainText('Player scored 10');
  await game.button('Play').click();
  await expect(game.part('gap')).toHaveText('±0');
});

test("a score below the rival's is called a loss", async ({ openGame }) => {
  const query = challengeQuery({ ...CLAIM, score: 999, name: 'Bo' });
  const game = await openGame('frogger-simple', query.toString());
  await game.press('Space');
  await game.loseToTraffic();
  await expect(game.part('panel')).toContainText("You did not beat Bo's 999.");
});

test('a race that cannot be run says why, and leaves what else the link holds', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple', QUERY.slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('This ghost is damaged');
  await expect(page.getByRole('status')).toContainText('Bo scored 999');

  await page.goto(`#/play/frogger-simple?race=${packedRun({ startScore: 500 })}`);
  await expect(page.getByRole('alert')).toContainText('had a start of its own');
  await page.goto('#/play/frogger-simple?race=device.gone');
  await expect(page.getByRole('alert')).toContainText('not kept here');
  await game.press('Space');
  expect(await game.phase()).toBe('playing');
  await expect(game.part('marks')).toHaveCount(0);
});
