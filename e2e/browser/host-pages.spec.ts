import type { State as Bricks } from '@lilypad-arcade/arkanoid/rules';
import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import type { State as Frog } from '@lilypad-arcade/frogger-simple/rules';
import { Finger } from '@lilypad-arcade/playwright';
import type { Page } from '@playwright/test';
import { Cabinet } from '../support/cabinet.js';
import { script, test } from '../support/embed.js';
import { expect } from '../support/test.js';

const tag = (id: string, style = '') =>
  `${script(id)}<arcade-${id} seed="1" style="${style}"></arcade-${id}>`;
const LONG_PAGE = `${tag('arkanoid', 'height: 500px')}<div style="height: 3000px"></div>`;
const loaded = (page: Pick<Page, 'locator'>, id: string) =>
  new Cabinet(page.locator(`arcade-${id}`)).whenLoaded();
const scrolled = (page: Page) => page.evaluate(() => scrollY);

test('a game that is not in play lets the wheel scroll the page', async ({ page, embed }) => {
  await embed(LONG_PAGE);
  const game = await loaded(page, 'arkanoid');
  await game.button('Play').click();
  await game.press('p');
  await page.mouse.move(500, 250);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => scrolled(page)).toBe(100);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a finger scrolls the page from a game that is not in play', async ({ page, embed }) => {
    await embed(LONG_PAGE);
    await loaded(page, 'arkanoid');
    const finger = new Finger(page);
    await finger.down(500, 400);
    for (const y of [370, 300, 200]) await finger.move(500, y);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(100);
  });

  test('a swipe goes the way that a turned game is shown', async ({ page, embed }) => {
    await embed(tag('frogger-simple', 'width: 600px; height: 600px; rotate: 90deg'));
    const game = await loaded(page, 'frogger-simple');
    await game.button('Play').tap();
    const finger = new Finger(page);
    await finger.down(100, 400);
    await finger.move(100, 300);
    await game.advance(1);
    expect((await game.state<Frog>()).frog).toMatchObject({ column: -1, row: 0 });
  });
});

test('a game that is scrolled away pauses, and gives the keys back', async ({ page, embed }) => {
  await embed(LONG_PAGE);
  const game = await loaded(page, 'arkanoid');
  await game.button('Play').click();
  await page.evaluate(() => scrollTo(0, 400));
  await expect.poll(() => game.phase()).toBe('paused');
  await page.evaluate(() => scrollTo(0, 600));
  await expect(game.element).not.toBeFocused();
  await game.press('Space');
  await expect.poll(() => scrolled(page)).toBeGreaterThan(600);
  expect(await game.phase()).toBe('paused');
});

test('a game that its page starts out of view is scrolled to', async ({ page, embed }) => {
  await embed(`<div style="height: 2000px"></div>${LONG_PAGE}`);
  const game = await loaded(page, 'arkanoid');
  await game.element.evaluate((element: ArcadeCabinet) => element.start());
  await expect(game.canvas).toBeInViewport({ ratio: 1 });
  expect(await game.phase()).toBe('playing');
});

test("a page's inherited styles change nothing in a game", async ({ page, embed }) => {
  await embed(tag('frogger-classic', 'width: 900px'));
  const game = await loaded(page, 'frogger-classic');
  await game.choose('Settings');
  const looks = () =>
    game.element.locator('[part=cabinet] *').evaluateAll((all) =>
      all.map((element) => {
        const { font, color, webkitTextFillColor, textShadow } = getComputedStyle(element);
        const { width, height } = element.getBoundingClientRect();
        return [
          element.localName,
          font,
          color,
          webkitTextFillColor,
          textShadow,
          Math.round(width),
          Math.round(height),
        ];
      }),
    );
  await expect(page.getByText('This browser may clear them')).toBeVisible();
  await page.mouse.move(0, 0);
  const before = await looks();
  await page.addStyleTag({
    content: `html { font-size: 62.5%; --foot: 300px }
      body, body * { font: italic 9px / 3 serif; color: black; -webkit-text-fill-color: black;
        letter-spacing: 1em; word-spacing: 2em; text-transform: uppercase; text-indent: 5em;
        white-space: pre; word-break: break-all; text-shadow: 0 0 9px red; direction: rtl;
        writing-mode: vertical-rl; border-collapse: collapse }`,
  });
  await expect.poll(looks).toEqual(before);
});

for (const style of [
  'transform: scale(0.6, 0.9)',
  'transform: scaleX(-1) rotate(80deg)',
  'transform: perspective(900px) rotateY(30deg)',
  'zoom: 0.7',
]) {
  test(`the paddle stays under the mouse with ${style}`, async ({ page, embed }) => {
    await embed(
      `<div style="margin: 400px 0; width: 600px; ${style}">${tag('arkanoid', 'height: 600px')}</div>`,
    );
    const game = await loaded(page, 'arkanoid');
    await game.element.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await game.button('Play').click();
    // A speck laid out a quarter of the way across the canvas shows where that is on the screen.
    const { x, y } = await game.canvas.evaluate((canvas: HTMLElement) => {
      const speck = document.createElement('div');
      speck.style.cssText = `position: absolute; left: ${canvas.offsetLeft + canvas.offsetWidth / 4}px; top: 500px`;
      canvas.after(speck);
      return speck.getBoundingClientRect();
    });
    await page.mouse.move(x, y);
    await game.advance(1);
    expect(Math.abs((await game.state<Bricks>()).paddle.x - 130)).toBeLessThanOrEqual(2);
  });
}

test('without the Fullscreen API, a game in a transformed box still fills the viewport', async ({
  page,
  embed,
}) => {
  await page.addInitScript('delete Element.prototype.requestFullscreen');
  await embed(`<div style="width: 600px; scale: 0.9; overflow: hidden">${tag('arkanoid')}</div>`);
  const game = await loaded(page, 'arkanoid');
  const before = await game.element.boundingBox();
  await game.button('Fullscreen').click();
  await expect
    .poll(() => game.element.boundingBox())
    .toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await game.press('Escape');
  await expect.poll(() => game.element.boundingBox()).toEqual(before);
});

test.describe('in a frame', () => {
  const frame = (attributes: string) =>
    `<iframe src="frame.html" width="500" height="600" style="margin-left: 250px" ${attributes}></iframe>`;

  // A sandboxed frame has an origin of its own, from which a module must be allowed.
  test.beforeEach(({ page }) =>
    page.route('**/*.js', async (route) =>
      route.fulfill({
        response: await route.fetch(),
        headers: { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' },
      }),
    ),
  );

  test('a mouse that is flicked out takes the paddle to the wall', async ({ page, embed }) => {
    await embed(frame(''), tag('arkanoid', 'height: 560px'));
    const game = await loaded(page.frameLocator('iframe'), 'arkanoid');
    await game.button('Play').click();
    await page.mouse.move(450, 300);
    await page.mouse.move(100, 300);
    await game.advance(1);
    expect((await game.state<Bricks>()).paddle.x).toBe(42);
  });

  test('what the sandbox forbids is hidden or explained, and the rest works', async ({
    page,
    embed,
  }) => {
    await embed(frame('sandbox="allow-scripts"'), tag('frogger-simple', 'height: 560px'));
    const game = await loaded(page.frameLocator('iframe'), 'frogger-simple');
    await expect(game.element.getByRole('status')).toHaveText(
      'Scores are not being saved. The browser does not allow storage here.',
    );
    await expect(game.button('Fullscreen')).toHaveCount(0);
    await expect(game.part('panel')).not.toContainText('Fullscreen');

    await game.choose('Settings');
    await game.button('Export backup').click();
    await expect(game.part('settings').getByText('Nothing was exported.')).toHaveText(
      'Nothing was exported. The browser does not allow storage here.',
    );
    await game.button('Done').click();

    await game.button('Play').click();
    await game.loseToTraffic();
    await game.waitOutEnding();
    await game.element.getByLabel('Your name').fill('Pip');
    await game.press('Enter');
    await expect(game.element).toBeFocused();
    await game.button('Challenge a friend').click();
    await expect(game.element.getByLabel('Challenge link')).toHaveValue(/Pip|UGlw/);
  });

  test('forms need no permission, and a download says why it may fail', async ({
    page,
    portalUrl,
    embed,
  }) => {
    await embed(
      frame('sandbox="allow-scripts allow-same-origin"').replace(
        'frame.html',
        `${portalUrl}#/play/arkanoid`,
      ),
    );
    const game = await loaded(page.frameLocator('iframe'), 'arkanoid');
    await page.clock.runFor(50);
    await game.choose('Custom screen');
    await game.press('Enter');
    await expect(game.part('panel')).toContainText('Clear this screen to win.');
    await game.button('Save as PNG').click();
    await expect(game.element.getByRole('status')).toContainText('forbids downloads');
    await game.openMore();
    await game.element.getByRole('link', { name: 'Level editor' }).click();
    await page.frameLocator('iframe').getByRole('button', { name: 'Add round' }).click();
    await expect(page.frameLocator('iframe').getByText('as a new level')).toBeVisible();
  });
});
