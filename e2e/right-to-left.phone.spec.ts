import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import type { Locator } from '@playwright/test';
import type { Cabinet } from './support/cabinet.js';
import { expect, test } from './support/test.js';

const ARABIC = {
  Play: 'العب',
  Paused: 'متوقف مؤقتًا',
  Resume: 'استئناف',
  'Frogger-classic': 'الضفدع',
};

async function showArabic(game: Cabinet) {
  await game.element.evaluate((cabinet: ArcadeCabinet, ar) => {
    cabinet.messages = { ar };
    cabinet.lang = 'ar';
  }, ARABIC);
  await expect(game.part('cabinet')).toHaveAttribute('dir', 'rtl');
}

const boxesOf = async (parts: Locator) =>
  Promise.all((await parts.all()).map(async (part) => (await part.boundingBox())!));

test('panels follow a right-to-left language, and key hints keep their order', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-classic');
  await game.press('Space', 'p');
  await showArabic(game);
  const [resume, restart] = await boxesOf(game.element.locator('.actions button'));
  expect(resume.x).toBeGreaterThan(restart.x);

  await game.button('Start screen').click();
  await game.press('ArrowLeft');
  const row = game.part('panel').locator('.controls > div').first();
  const [label, hints] = await boxesOf(row.locator('dt, dd'));
  expect(label.x).toBeGreaterThan(hints.x);
  const keys = (await boxesOf(row.locator('.keys').first().locator('kbd'))).map(({ x }) => x);
  expect(keys).toHaveLength(4);
  expect(keys).toEqual(keys.toSorted((one, other) => one - other));
  await expect(page.getByRole('region', { name: 'الضفدع' })).toBeVisible();
});

test('the field, the display and the pad stay where they are', async ({ page, openGame }) => {
  await page.setViewportSize({ width: 800, height: 380 });
  await page.goto('#/settings');
  await page.getByLabel('On-screen pad').selectOption('left');
  const game = await openGame('frogger-classic');
  await game.button('Play').tap();
  await expect(game.part('pad').locator('button')).toHaveCount(4);
  const places = async () =>
    (await boxesOf(game.element.locator('canvas, [part=display], [part=pad] button'))).map(
      ({ x }) => x,
    );
  const before = await places();
  await showArabic(game);
  expect(await places()).toEqual(before);
});

test('a heading in a script that the capitals lack is as tall as they are', async ({
  openGame,
}) => {
  const game = await openGame('frogger-classic');
  await game.press('Space', 'p');
  const [capitals] = await boxesOf(game.element.locator('h2 .lettering'));
  await showArabic(game);
  const heading = game.element.getByText(ARABIC.Paused);
  await expect(heading).toHaveCSS('font-weight', '800');
  await expect(heading).toHaveCSS('-webkit-locale', '"ar"');
  const [{ height }] = await boxesOf(heading);
  expect(height / capitals.height).toBeGreaterThan(1);
  expect(height / capitals.height).toBeLessThan(1.3);
});

test("a label of the page's own outlasts a change of language", async ({ openGame }) => {
  const game = await openGame('frogger-classic');
  await game.element.evaluate((cabinet) => (cabinet.ariaLabel = 'Our game'));
  await showArabic(game);
  await expect(game.element).toHaveAccessibleName('Our game');
});
