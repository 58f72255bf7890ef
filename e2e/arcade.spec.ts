import { readFileSync, rmSync } from 'node:fs';
import { SimulatedGamepad } from '@lilypad-arcade/playwright';
import type { Page } from '@playwright/test';
import { emptyFolder } from './support/shell.js';
import { serveFolders } from './support/site.js';
import { buildSmallArcade } from './support/small-arcade.js';
import { expect, test, whenKeptOffline } from './support/test.js';

const NAME = `</title><!-- "$&" %MODE% &lt; Зал`;
/** Above the size at which Workbox would leave a file out. */
const LARGE_FILE = 'x'.repeat(3_000_000);

let folder: string;
let site: Awaited<ReturnType<typeof serveFolders>>;

test.describe.configure({ mode: 'default' });
test.use({ viewport: { width: 1440, height: 900 } });

test.beforeAll(async () => {
  folder = emptyFolder();
  const theme = { accent: 'orange', background: '#200', font: 'Georgia, serif' };
  await buildSmallArcade(
    `${folder}/one`,
    1,
    { id: 'one', name: NAME, theme },
    { 'public/assets/a.bin': LARGE_FILE },
  );
  const mislaid = `import { makeGame } from '../make-game.js'; makeGame('other');`;
  await buildSmallArcade(`${folder}/twenty`, 20, {}, { 'g13/define.js': mislaid });
  site = await serveFolders(folder);
});

test.afterAll(() => {
  site.close();
  rmSync(folder, { recursive: true });
});

const machine = (page: Page, id: string) => page.locator(`[href="#/play/${id}"]`);
const middleOf = (canvas: HTMLCanvasElement) =>
  [...canvas.getContext('2d')!.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data].join();

function gamesFetchedBy(page: Page) {
  const ids: string[] = [];
  page.on('request', (request) => ids.push(...(/(?<=assets\/)g\d+/.exec(request.url()) ?? [])));
  return ids;
}

test('an arcade of one game has its own name and theme, and a still for want of a bot', async ({
  page,
}) => {
  await page.goto(`${site.url}one/`);
  await expect(page).toHaveTitle(NAME);
  await expect(page.getByRole('banner').getByRole('link')).toHaveText([
    NAME,
    'Games',
    'Scores',
    'Settings',
  ]);
  await expect.poll(() => page.locator('canvas.on').evaluate(middleOf)).toBe('255,0,0,255');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(34, 0, 0)');
  await expect(page.locator('html')).toHaveCSS('--site-accent', 'orange');
  const manifest = JSON.parse(readFileSync(`${folder}/one/manifest.webmanifest`, 'utf8'));
  expect(manifest).toMatchObject({ name: NAME, short_name: NAME, theme_color: '#220000' });
  const icon = readFileSync(`${folder}/one/icon-maskable.png`);
  expect([icon.readUInt32BE(16), icon.readUInt32BE(20)]).toEqual([512, 512]);

  await page.keyboard.press('Enter');
  const play = page.locator('arcade-g1').getByRole('button', { name: 'Play' });
  await expect(play).toHaveCSS('background-color', 'rgb(255, 215, 0)');
  await expect(play).toHaveCSS('font-family', /^Georgia/);
  await expect(page.locator('arcade-g1')).not.toHaveAttribute('debug');
  await page.goto(`${site.url}one/#/play/g1?debug`);
  await expect(page.locator('arcade-g1')).toHaveJSProperty('debug', true);
  await page.goto(`${site.url}one/#/play/g1?debug=false`);
  await expect(page.locator('arcade-g1')).not.toHaveAttribute('debug');
});

test('a hall of twenty loads only what is in view, and is walked in two dimensions', async ({
  page,
  stopClock,
}) => {
  const fetched = gamesFetchedBy(page);
  const pad = new SimulatedGamepad(page, 1);
  await stopClock();
  await page.goto(`${site.url}twenty/`);
  await expect(machine(page, 'g1')).toBeFocused();
  await page.clock.runFor(100);
  await expect(page.locator('canvas.on')).toHaveCount(10);
  expect(fetched).toHaveLength(10);

  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowDown', 'ArrowDown'])
    await page.keyboard.press(key);
  await expect(machine(page, 'g17')).toBeFocused();
  await expect(machine(page, 'g17')).toBeInViewport({ ratio: 1 });
  await expect(machine(page, 'g17').locator('canvas.on')).toBeVisible();
  await pad.plugIn();
  await pad.press('up', 'left');
  await expect(machine(page, 'g11')).toBeFocused();
});

test("a game's link fetches no other game, and a wrong id is named", async ({ page }) => {
  const fetched = gamesFetchedBy(page);
  await page.goto(`${site.url}twenty/#/play/g20`);
  await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
  expect(fetched).toEqual(['g20']);

  const warning = page.waitForEvent('console', (message) => message.text().includes('g13'));
  await page.goto(`${site.url}twenty/#/play/g13`);
  expect((await warning).text()).toContain('No <arcade-g13> is defined with the rules "g13".');
});

test('the scores of one game of twenty can be picked out', async ({ page }) => {
  await page.goto(`${site.url}twenty/#/scores`);
  await expect(page.getByRole('heading', { level: 2 })).toHaveCount(20);
  await page.getByRole('combobox', { name: 'Game' }).selectOption({ label: 'g7' });
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['g7']);
});

test.describe('with service workers', () => {
  test.use({ serviceWorkers: 'allow' });

  test('two arcades on one origin each keep every file for offline play', async ({ page }) => {
    const host = await serveFolders(folder);
    for (const path of ['twenty/', 'one/']) {
      await page.goto(host.url + path);
      await whenKeptOffline(page);
    }
    host.close();
    for (const path of ['twenty/#/play/g20', 'one/#/play/g1']) {
      await page.goto(host.url + path);
      await expect.poll(() => page.locator('canvas').evaluate(middleOf)).toBe('255,0,0,255');
    }
    const length = await page.evaluate(
      async () => (await (await fetch('assets/a.bin')).text()).length,
    );
    expect(length).toBe(LARGE_FILE.length);
    // Its name has no hash, so only a revision gets it fetched again after a change.
    expect(readFileSync(`${folder}/one/sw.js`, 'utf8')).toMatch(/a\.bin",revision:"\w+"/);
  });
});

test('arcades on one origin keep their data apart', async ({ page }) => {
  await page.goto(`${site.url}one/#/settings`);
  await page.getByRole('combobox', { name: 'Language' }).selectOption('de');
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await page.goto(`${site.url}twenty/#/settings`);
  await page.getByRole('button', { name: 'Erase everything' }).click();
  await page.getByRole('button', { name: 'Yes, erase it all' }).press('Enter');
  await expect(page.getByText('Everything has been erased.')).toBeVisible();
  expect(await page.evaluate(() => indexedDB.databases())).toMatchObject([
    { name: 'hall' },
    { name: 'one' },
  ]);
  await page.goto(`${site.url}one/#/settings`);
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
});
