import { SimulatedGamepad } from '@lilypad-arcade/playwright';
import type { BrowserContext, Page } from '@playwright/test';
import { Cabinet } from './support/cabinet.js';
import { inGerman } from './support/languages/translations.js';
import { emptyFolder } from './support/shell.js';
import { serveFolders } from './support/site.js';
import { buildSmallArcade } from './support/small-arcade.js';
import { expect, test, whenKeptOffline } from './support/test.js';

const GAMES = ['frogger-simple', 'frogger-classic', 'arkanoid'];
const FOOTER = 'Free and open source. Not affiliated with the owners of Frogger or Arkanoid.';

const picker = (page: Page) => page.locator('lilypad-language select');
const expectLanguage = (page: Page, tag: string) =>
  expect(page.locator('html')).toHaveAttribute('lang', tag);
const germanButton = (page: Page, english: string) =>
  page.getByRole('button', { name: inGerman(english) }).first();

/** The languages whose files the pages and the worker ask for from now on. */
function watchLanguageFiles(context: BrowserContext) {
  const languages = new Set<string>();
  context.on('request', (request) => {
    const language = /\/assets\/(de|es|fr|ja|ar|it)-/.exec(request.url())?.[1];
    if (language) languages.add(language);
  });
  return languages;
}

/** The names of the files that the worker keeps for languages. */
function keptFiles(page: Page) {
  return page.evaluate(async () => {
    const cache = await caches.open(`languages-${new URL('.', location.href).href}`);
    return (await cache.keys()).flatMap(({ url }) => url.split('/assets/')[1] ?? []);
  });
}

async function expectGermanEverywhere(page: Page, url: string) {
  for (const id of GAMES) {
    await page.goto(`${url}?from=${id}#/play/${id}`);
    await expect(germanButton(page, 'Play')).toBeVisible();
  }
  await page.goto(url);
  await expect(page.getByText(inGerman(FOOTER))).toBeVisible();
}

test.describe('in a German browser', () => {
  test.use({ locale: 'de-CH' });

  test('the site is German, with its title and its own words', async ({ page, context }) => {
    const fetched = watchLanguageFiles(context);
    await page.goto('#/nowhere');
    await expectLanguage(page, 'de-CH');
    await expect(page).toHaveTitle(`${inGerman('Page not found')} · Lilypad Arcade`);
    await expect(page.getByText(inGerman(FOOTER))).toBeVisible();
    expect([...fetched]).toEqual(['de']);
  });

  test('the address comes before Settings, and Settings before the browser', async ({ page }) => {
    await page.goto('#/settings');
    await picker(page).selectOption({ label: 'Français' });
    await expectLanguage(page, 'fr');
    await page.reload();
    await expect(picker(page)).toHaveValue('fr');
    await expectLanguage(page, 'fr');

    await page.goto('?lang=xx#/settings');
    await expectLanguage(page, 'fr');
    await page.goto('?lang=ja&from=friend#/scores');
    await expectLanguage(page, 'ja');
    await page.locator('nav [href="#/settings"]').click();
    await expect(picker(page)).toHaveValue('ja');
    await picker(page).selectOption('');
    await expectLanguage(page, 'de-CH');
    await expect(page).toHaveURL(/\/\?from=friend#\/settings$/);

    await page.goBack();
    await expect(page).toHaveTitle(`${inGerman('Scores')} · Lilypad Arcade`);
    await expect(page).toHaveURL(/\/\?from=friend#\/scores$/);
  });

  test('a choice of German keeps the region', async ({ page }) => {
    await page.goto('?lang=ja#/settings');
    await picker(page).selectOption('de');
    await expectLanguage(page, 'de-CH');
    await expect(picker(page)).toHaveValue('de');
  });

  test('the choice is erased with everything, and comes back with a backup', async ({ page }) => {
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
    await page.goto('#/settings');
    await picker(page).selectOption('en');
    const download = page.waitForEvent('download');
    await press('Export backup');
    const backup = await (await download).path();
    await press('Erase everything');
    await press('Yes, erase it all');
    await expectLanguage(page, 'de-CH');

    await page.locator('input[type=file]').setInputFiles(backup);
    await expectLanguage(page, 'en');
    await page.reload();
    await expect(picker(page)).toHaveValue('en');
  });

  test('the page asks for the list of languages at once', async ({ page }) => {
    await page.goto('#/play/arkanoid');
    await expect(page.locator('link[rel=modulepreload][href^="assets/languages-"]')).toBeAttached();
  });

  for (const [route, word] of [
    ['#/', 'Pick a game'],
    ['#/play/arkanoid', 'Play'],
  ])
    test(`${route} shows no English while its words are on their way`, async ({ page }) => {
      let deliver!: () => void;
      const delivered = new Promise<void>((resolve) => (deliver = resolve));
      await page.route('**/assets/de-*.js', (held) => delivered.then(() => held.continue()));
      const asked = page.waitForRequest('**/assets/de-*.js');
      await page.goto(route, { waitUntil: 'commit' });
      await asked;
      await page.evaluate(
        () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
      );
      expect(await page.locator('body').ariaSnapshot()).toBe('');
      deliver();
      await expect(page.getByText(inGerman(word)).first()).toBeAttached();
    });

  test('English stands in for a language that does not arrive', async ({ page, faults }) => {
    await page.route('**/assets/de-*.js', (route) => route.abort());
    await page.goto('#/play/arkanoid');
    await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
    await expectLanguage(page, 'en');
    expect(faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([]);
  });
});

test('a language after the # lasts for the visit, and is not passed on', async ({
  page,
  openGame,
}) => {
  const game = await openGame('frogger-simple', '?lang=de&seed=1');
  await game.whenLoaded();
  await expect(germanButton(page, 'Play')).toBeVisible();
  await game.press('Space');
  await game.loseToTraffic();
  await game.waitOutEnding();
  await page.getByRole('button', { name: inGerman('Challenge a friend') }).click();
  await expect(game.element.locator('[readonly]')).toHaveValue(
    /\/#\/play\/frogger-simple\?challenge=(?!.*lang=)/,
  );

  await page.evaluate(() => (location.hash = '#/scores'));
  await expect(page).toHaveTitle(`${inGerman('Scores')} · Lilypad Arcade`);
  await page.goto('#/scores');
  await expect(page).toHaveTitle('Scores · Lilypad Arcade');
});

test('a gamepad and keys change the language over a run, which is kept', async ({
  page,
  openGame,
}) => {
  const pad = new SimulatedGamepad(page, 1);
  const game = await openGame('arkanoid');
  await game.whenLoaded();
  await game.press('Space');
  await game.advance(30);
  await game.press('KeyP');
  const before = await game.snapshot();
  await game.choose('Settings');
  await expect(picker(page).locator('[lang]')).toHaveText([
    'Deutsch',
    'English',
    'Español',
    'Français',
    '日本語',
  ]);

  await pad.plugIn();
  await pad.goTo(picker(page));
  await pad.press('left');
  await expectLanguage(page, 'ja');
  await page.keyboard.press('ArrowUp');
  await expectLanguage(page, 'fr');
  await page.keyboard.press('d');
  await expectLanguage(page, 'de');
  await expect(picker(page)).toBeFocused();
  await pad.press('B');
  await expect(germanButton(page, 'Resume')).toBeVisible();
  expect(await game.snapshot()).toEqual(before);
});

test('another tab follows at once, and keeps its elements and its focus', async ({
  page,
  context,
}) => {
  await page.goto('#/editor');
  const board = await page.locator('arcade-arkanoid-board').elementHandle();
  const link = page.locator('nav [href="#/scores"]');
  await link.focus();
  const other = await context.newPage();
  await other.goto('#/settings');
  await picker(other).selectOption('de');
  await expect(link).toHaveText(inGerman('Scores'));
  expect(await link.evaluate((element) => element === document.activeElement)).toBe(true);
  expect(await board!.evaluate((element) => element.isConnected)).toBe(true);
});

test('with storage denied, a choice lasts for the visit', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await page.goto('#/settings');
  await picker(page).selectOption('de');
  await page.getByRole('link', { name: inGerman('Scores') }).click();
  await expect(page).toHaveTitle(`${inGerman('Scores')} · Lilypad Arcade`);
});

test('a language that cannot be loaded is not taken, and the list says so', async ({
  page,
  faults,
}) => {
  await page.route('**/assets/fr-*.js', (route) => route.abort());
  await page.goto('#/settings');
  await picker(page).focus();
  await picker(page).selectOption('fr');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await expectLanguage(page, 'en-US');
  await picker(page).blur();
  await expect(picker(page)).toHaveValue('');
  expect(faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([]);
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('an English player downloads no other language', async ({ page, context, host }) => {
    const fetched = watchLanguageFiles(context);
    await page.goto(`${host.url}#/play/arkanoid`);
    await whenKeptOffline(page);
    await page.goto(`${host.url}#/settings`);
    await expect(picker(page).getByRole('option')).toHaveCount(6);
    expect([...fetched]).toEqual([]);
    expect(await keptFiles(page)).toEqual([]);
  });

  test.describe('in a German browser', () => {
    test.use({ locale: 'de' });

    test('one visit to one game keeps German for all of the site', async ({
      page,
      context,
      host,
    }) => {
      const fetched = watchLanguageFiles(context);
      await page.goto(`${host.url}#/play/frogger-simple`);
      await whenKeptOffline(page);
      host.close();
      await expectGermanEverywhere(page, host.url);
      expect([...fetched]).toEqual(['de']);
    });
  });

  test('a chosen language outlives an update that is taken offline', async ({ page, host }) => {
    await page.goto(`${host.url}#/settings`);
    await whenKeptOffline(page);
    await picker(page).selectOption('de');
    await expectLanguage(page, 'de');
    await host.redeploy();
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(page.getByText(inGerman('A new version is ready'))).toBeVisible();
    host.close();
    await page.locator('.update-notice .primary').click();
    await expect(page.locator('html')).toHaveAttribute('data-deployment', 'next');
    await expectGermanEverywhere(page, host.url);
    expect((await keptFiles(page)).filter((name) => !name.startsWith('next-de-'))).toEqual([]);
  });

  test("a site's owner replaces English and brings a right-to-left language, and a game its own", async ({
    page,
    context,
  }) => {
    const folder = emptyFolder();
    const messages = {
      en: { Scores: 'Records' },
      ar: () => Promise.resolve({ Scores: 'النتائج', Play: 'العب', Welcome: 'أهلا' }),
    };
    await buildSmallArcade(
      folder,
      3,
      { footer: 'Welcome', messages },
      {
        'g1/locales/it.js': 'export const templates = { none: "nulla" };',
        'g1/manifest.js': `export const manifest = {
        id: 'g1', title: 'g1', accent: 'gold', howTo: 'Wait.', define: () => import('./define.js'),
        messages: { it: () => import('./locales/it.js') },
      };`,
      },
    );
    const site = await serveFolders(folder);
    const fetched = watchLanguageFiles(context);
    await page.goto(`${site.url}#/settings`);
    await expect(page.getByRole('link', { name: 'Records' })).toBeVisible();
    await expect(picker(page).locator('[lang=it]')).toHaveText('Italiano');
    await whenKeptOffline(page);
    expect([...fetched]).toEqual([]);

    await picker(page).selectOption({ label: 'العربية' });
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
    await expect(page.getByText('أهلا')).toBeVisible();
    await expect.poll(() => keptFiles(page)).toEqual([expect.stringMatching(/^ar-/)]);
    site.close();
    await page.goto(`${site.url}?again`);
    await expect(page.getByRole('link', { name: 'g1' })).toBeFocused();
    await page.keyboard.press('ArrowLeft');
    await expect(page.getByRole('link', { name: 'g2' })).toBeFocused();
    await page.keyboard.press('Enter');
    await new Cabinet(page.locator('arcade-g2')).button('العب').click();
  });
});
