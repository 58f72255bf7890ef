import { Finger, type Cabinet } from '@lilypad-arcade/playwright';
import type { Page } from '@playwright/test';
import { createBot } from '../../apps/asteroids/src/bot.js';
import { manifest } from '../../apps/asteroids/src/manifest.js';
import { messages } from '../../apps/asteroids/src/messages.js';
import { rules } from '../../apps/asteroids/src/rules/index.js';
import { inGerman } from '../support/languages/translations.js';
import { ROOT, serveFolders } from '../support/site.js';
import { expect, test as portalTest, whenKeptOffline } from '../support/test.js';

const test = portalTest.extend<{ site: Awaited<ReturnType<typeof serveFolders>> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  site: async ({}, use) => {
    const site = await serveFolders(`${ROOT}apps/asteroids/dist`);
    await use(site);
    site.close();
  },
  baseURL: ({ site }, use) => use(site.url),
});

/** Counts the times that crack.wav starts. It is the only sound that is half a second long. */
async function countCracks(page: Page) {
  await page.addInitScript(`
    window.cracks = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      if (Math.abs(this.buffer.duration - 0.5) < 0.01) window.cracks++;
      start.apply(this, times);
    };
  `);
  return () => page.evaluate<number>('cracks');
}

async function scoreMore(game: Cabinet) {
  const { score } = await game.status();
  await game.play(createBot(), ({ status }) => status.score > score);
}

/** The bright cloud of nebula.png and the nose of ship.svg are warm. The dark of space is not. */
async function expectImages(game: Cabinet) {
  const warm = await game.canvas.evaluate((canvas: HTMLCanvasElement) =>
    [
      [20, 440],
      [360, 342],
      [700, 300],
    ].map((place) => {
      const [x, y] = place.map((units) => (units * canvas.width) / 720);
      const [red, , blue] = canvas.getContext('2d')!.getImageData(x, y, 1, 1).data;
      return red > 80 && red > blue;
    }),
  );
  expect(warm).toEqual([true, true, false]);
}

test('the arcade has its own name and theme, and its three games play', async ({
  page,
  openGame,
}) => {
  const accents = {
    'geode-drift': '255, 180, 94',
    snake: '79, 216, 255',
    arkanoid: '255, 111, 181',
  };
  for (const [id, accent] of Object.entries(accents)) {
    const game = await openGame(id);
    await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(28, 8, 20)');
    await expect(page).toHaveTitle(/Comet Club/);
    await expect(game.button('Play')).toHaveCSS('background-color', `rgb(${accent})`);
    await expect(page.getByText(/lilypad/i)).toHaveCount(0);
    await game.press('Space');
    await game.advance(10);
    expect(await game.tick()).toBe(10);
  }
  await page.clock.resume();
  for (const route of ['scores', 'settings', 'editor', 'nowhere', '']) {
    await page.goto('about:blank');
    await page.goto(`#/${route}`);
    await expect(page.getByRole('link', { name: 'Comet Club' })).toBeVisible();
    const shown = (await page.title()) + (await page.locator('body').ariaSnapshot());
    expect(shown).not.toMatch(/lilypad/i);
  }
  await expect(page.locator('canvas.on')).toHaveCount(3);
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(28, 8, 20)');
  const installed = await (await page.request.get('manifest.webmanifest')).text();
  expect(installed).toContain('Comet Club');
  expect(installed).not.toMatch(/lilypad/i);
});

test('a bot scores by keys, with images and a sample that obeys Mute', async ({
  page,
  openGame,
}) => {
  const cracks = await countCracks(page);
  const game = await openGame('geode-drift');
  const policy = page.locator('meta[http-equiv="Content-Security-Policy"]');
  await expect(policy).toHaveAttribute('content', /default-src/);
  await expectImages(game);
  await game.press('Space');
  await game.playLike(rules, createBot(), ({ status }) => status.score > 0);
  expect(await cracks()).toBe(1);
  await game.button('Mute').click();
  await scoreMore(game);
  expect(await cracks()).toBe(1);
});

test.describe('in a German browser', () => {
  test.use({ locale: 'de' });

  test("the game's own messages show beside the cabinet's, and in the hall", async ({
    page,
    openGame,
  }) => {
    const game = await openGame('geode-drift');
    await expect(game.part('play-button')).toHaveAccessibleName(inGerman('Play'));
    await expect(game.part('panel')).toContainText('Was an einem Rand verschwindet');
    await expect(game.part('panel').getByRole('term')).toContainText(['Drehen', 'Schub', 'Feuer']);
    await page.clock.resume();
    await page.goto('#/');
    await expect(
      page.getByText((messages.de as Record<string, string>)[manifest.howTo]),
    ).toBeVisible();
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('two thumbs turn, thrust and fire at once', async ({ page, openGame }) => {
    const game = await openGame('geode-drift');
    await game.button('Play').tap();
    const centreOf = async (name: string) => {
      const { x, y, width, height } = (await game.button(name).boundingBox())!;
      return [x + width / 2, y + height / 2] as const;
    };
    const [left, right] = [new Finger(page), new Finger(page)];
    await left.down(...(await centreOf('Left')));
    const [fire, thrust] = [await centreOf('Fire'), await centreOf('Thrust')];
    await right.down((fire[0] + thrust[0]) / 2, fire[1]);
    await game.advance(30);
    expect(await game.state()).toMatchObject({
      ship: { spin: -0.09, thrusting: true },
      shots: { length: 3 },
    });
    await right.move(...fire);
    await left.up();
    await game.advance(1);
    expect(await game.state()).toMatchObject({ ship: { spin: 0, thrusting: false } });
  });
});

test('a gamepad aims, thrusts and fires at once', async ({ openGame, gamepad }) => {
  const game = await openGame('geode-drift');
  await gamepad.plugIn();
  await gamepad.press('A');
  await gamepad.tilt(1, 0);
  await gamepad.hold('B');
  await gamepad.hold('A');
  await game.advance(20);
  expect(await game.state()).toMatchObject({
    ship: { angle: expect.closeTo(0), thrusting: true },
    shots: { length: 2 },
  });
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit to the hall, the game plays offline with its files', async ({
    page,
    site,
    openGame,
  }) => {
    const cracks = await countCracks(page);
    await page.goto('');
    await whenKeptOffline(page);
    await page.goto('about:blank');
    site.close();
    await page.context().setOffline(true);

    const game = await openGame('geode-drift');
    await expectImages(game);
    await game.press('Space');
    await game.playLike(rules, createBot(), ({ status }) => status.score > 0);
    expect(await cracks()).toBe(1);
  });
});
