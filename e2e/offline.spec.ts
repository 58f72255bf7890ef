import type { Page } from '@playwright/test';
import { Cabinet } from './support/cabinet.js';
import { expect, test, whenKeptOffline } from './support/test.js';

const GAMES = ['frogger-simple', 'frogger-classic', 'arkanoid'];

async function play(page: Page, id: string) {
  const game = await new Cabinet(page.locator(`arcade-${id}`)).whenDrawn();
  // Space starts a run, and also resumes one that an earlier visit left.
  await game.press('Space');
  await expect.poll(() => game.tick()).toBeGreaterThan(10);
}

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit, every game and page works offline', async ({ page, context, host }) => {
    await page.goto(`${host.url}#/play/frogger-simple`);
    await whenKeptOffline(page);
    await page.close();
    host.close();
    await context.setOffline(true);

    const tab = await context.newPage();
    for (const id of GAMES) {
      await tab.goto(`${host.url}?from=${id}#/play/${id}`);
      await play(tab, id);
    }
    await tab.goto(`${host.url}index.html?a=1&b#/scores`);
    await expect(tab).toHaveTitle(/scores/i);
    await tab.goto(`${host.url}#/editor`);
    await expect(tab.locator('arcade-arkanoid-board')).toBeVisible();
    await tab.goto(host.url);
    await expect(tab.locator('canvas.on')).toHaveCount(GAMES.length);
  });

  for (const paths of [
    ['', 'inner/'],
    ['inner/', ''],
  ]) {
    test(`copies at /${paths.join(' and /')} leave each other alone`, async ({ page, host }) => {
      await host.addCopy('inner');
      for (const path of paths) {
        await page.goto(host.url + path);
        await whenKeptOffline(page);
        await expect(page.getByText('A new version')).toBeHidden();
      }
      host.close();
      for (const path of paths) {
        await page.goto(`${host.url}${path}#/play/arkanoid`);
        await play(page, 'arkanoid');
      }
    });
  }

  test('the worker waits until a game has been drawn and has asked for the rest of itself', async ({
    page,
    stopClock,
  }) => {
    const requested: string[] = [];
    page.context().on('request', (request) => requested.push(request.url()));
    const forOffline = () => requested.filter((url) => /offline|sw\.js|\.png/.test(url));
    let deliver!: () => void;
    const delivered = new Promise<void>((resolve) => (deliver = resolve));
    await page.route(/assets\/arkanoid-/, (route) => delivered.then(() => route.continue()));
    await stopClock();
    await page.goto('#/play/arkanoid', { waitUntil: 'commit' });
    await expect(page.getByText('Loading…')).toBeVisible();
    await page.clock.runFor(5000);
    expect(forOffline()).toEqual([]);

    deliver();
    await new Cabinet(page.locator('arcade-arkanoid')).whenLoaded();
    expect(forOffline(), 'no frame has been painted on the stopped clock').toEqual([]);
    await page.clock.runFor(100);
    await whenKeptOffline(page);
  });

  test('the manifest stays in its folder, and its icons are what it says', async ({
    page,
    portalUrl,
  }) => {
    await page.goto('');
    const browser = await page.context().newCDPSession(page);
    const { url, errors, data } = await browser.send('Page.getAppManifest');
    const { start_url, scope, icons } = JSON.parse(data!);
    expect(errors).toEqual([]);
    expect([start_url, scope].map((path) => new URL(path, url).href)).toEqual([
      portalUrl,
      portalUrl,
    ]);

    const measure = (source: string) =>
      page.evaluate(async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        return `${image.width}x${image.height}`;
      }, source);
    expect(icons).toHaveLength(3);
    for (const { src, sizes } of icons) expect(await measure(src)).toBe(sizes);
    const apple = await page.locator('[rel=apple-touch-icon]').getAttribute('href');
    expect(await measure(apple!)).toBe('180x180');
  });
});

test('the page refuses a script that is not its own', async ({ page, faults }) => {
  await page.goto('');
  const ran = await page.evaluate(() => {
    const text = 'document.body.id = "ran"';
    document.head.append(Object.assign(document.createElement('script'), { text }));
    return document.body.id === 'ran';
  });
  expect(ran).toBe(false);
  await expect.poll(() => faults).toEqual([expect.stringMatching(/Content.Security.Policy/)]);
  faults.length = 0;
});

test.describe('when code does not arrive', () => {
  test.afterEach(({ faults }) => {
    expect(new Set(faults.splice(0).map((fault) => fault.replace(/ \(http.*\.js\)$/, '')))).toEqual(
      new Set(['Failed to load resource: net::ERR_FAILED']),
    );
  });

  test('a game says so, and its retry works', async ({ page }) => {
    await page.route('**/assets/arkanoid-*.js', (route) => route.abort());
    await page.goto('#/play/arkanoid');
    await expect(page.getByRole('alert')).toContainText('failed to load');
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Retry' }).click();
    await play(page, 'arkanoid');
  });

  test('a game plays without its features, and says so, and stores its scores once they do arrive', async ({
    page,
    stopClock,
  }) => {
    await page.route('**/assets/features-*.js', (route) => route.abort());
    await stopClock();
    await page.goto('#/play/frogger-simple?seed=1');
    const game = await new Cabinet(page.locator('arcade-frogger-simple')).whenDrawn();
    const warning = page.getByText('Scores are not being saved');
    await expect(warning).toBeVisible();
    await game.button('Play').click();
    await game.loseToTraffic();
    await expect(warning).toBeVisible();

    await page.unrouteAll();
    await game.waitOutEnding();
    await game.press('Space');
    await game.loseToTraffic();
    await expect(game.element.getByRole('listitem')).toHaveCount(2);
    await expect(warning).toHaveCount(0);
  });
});
