import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { Cabinet } from './support/cabinet.js';
import { emptyFolder, writeFiles } from './support/shell.js';
import { ROOT, serveFolders } from './support/site.js';
import { expect, test } from './support/test.js';
import { wave } from './support/wave.js';

/** From left to right it shows an image, two frames of a sheet, and an image in a plain sprite. */
const GAME = `
  import { ArcadeCabinet, defineCabinet } from '@lilypad-arcade/cabinet';
  import { image, sample, spriteSheet } from '@lilypad-arcade/cabinet/assets';
  import { standardOptions } from '@lilypad-arcade/engine';

  const size = { width: 10, height: 10 };
  const ship = image('ship.png', size);
  const sheet = spriteSheet('sheet.png', { ...size, columns: 2, rows: 2 });
  const hum = sample('hum.wav');
  const undeclared = Object.assign(new Image(), { src: 'undeclared.png' });
  const plain = { ...size, paint: (context) => context.drawImage(undeclared, -5, -5, 10, 10) };

  defineCabinet('arcade-gallery', class extends ArcadeCabinet {
    game = {
      title: 'Gallery', goal: 'Look.', accent: 'gold', world: { width: 40, height: 10 },
      bindings: { keys: {} }, controls: {}, assets: [ship, sheet, hum],
      rules: {
        id: 'gallery', version: 1, actions: [], options: standardOptions({ levels: 1, lives: 1 }),
        create: () => ({}), step() {}, status: () => ({ score: 0, level: 1, lives: 1, outcome: 'playing' }),
      },
      createView: () => ({
        draw: (_, frame) => frame.still(0, ({ stamp }) =>
          [ship, sheet.frame(1), sheet.frame(2), plain].forEach((sprite, index) => stamp(sprite, 5 + 10 * index, 5))),
      }),
      sound: { effect() {}, tune: () => ({ sample: hum }) },
    };
  });
`;
const [RED, GREEN, BLUE, WHITE, BLACK] = ['ff0000', '00ff00', '0000ff', 'ffffff', '000000'];

let folder: string;
let site: Awaited<ReturnType<typeof serveFolders>>;

test.describe.configure({ mode: 'default' });

test.beforeAll(async ({ browser }) => {
  folder = emptyFolder();
  symlinkSync(`${ROOT}e2e/node_modules`, `${folder}/node_modules`);
  writeFiles(folder, {
    'game.js': GAME,
    'index.html': `<!doctype html><link rel="icon" href="data:,">
      <script type="module" src="./game.js"></script><arcade-gallery autofocus></arcade-gallery>`,
  });
  await build({ root: folder, base: './', logLevel: 'error' });
  writeFileSync(`${folder}/dist/hum.wav`, wave());
  const page = await browser.newPage({ viewport: { width: 40, height: 40 } });
  for (const [name, background] of [
    ['ship', 'red'],
    ['undeclared', 'white'],
    ['sheet', 'conic-gradient(lime 25%, black 0 50%, blue 0 75%, black 0)'],
  ]) {
    await page.setContent(`<html style="height: 100%; background: ${background}">`);
    await page.screenshot({ path: `${folder}/dist/${name}.png` });
  }
  await page.close();
  site = await serveFolders(`${folder}/dist`);
});

test.afterAll(() => {
  site.close();
  rmSync(folder, { recursive: true });
});

async function open(page: Page) {
  await page.goto(site.url, { waitUntil: 'domcontentloaded' });
  return new Cabinet(page.locator('arcade-gallery'));
}

/** Holds a file back until the function that it gives is called. */
async function holdBack(page: Page, file: string) {
  let deliver!: () => void;
  const delivered = new Promise<void>((resolve) => (deliver = resolve));
  await page.route(`**/${file}`, (route) => delivered.then(() => route.continue()));
  return deliver;
}

const coloursOf = (game: Cabinet) =>
  game.canvas.evaluate((canvas: HTMLCanvasElement) =>
    [1, 3, 5, 7].map((eighths) => {
      const x = (canvas.width * eighths) / 8;
      const [red, green, blue] = canvas
        .getContext('2d')!
        .getImageData(x, canvas.height / 2, 1, 1).data;
      return ((red << 16) | (green << 8) | blue).toString(16).padStart(6, '0');
    }),
  );

test('images and sheets show, and so does a late image in a plain sprite', async ({ page }) => {
  const deliver = await holdBack(page, 'undeclared.png');
  const game = await open(page);
  await expect.poll(() => coloursOf(game)).toEqual([RED, GREEN, BLUE, BLACK]);
  deliver();
  await expect.poll(() => coloursOf(game)).toEqual([RED, GREEN, BLUE, WHITE]);
});

test('play waits for a slow file, and shows its progress', async ({ page, stopClock }) => {
  await stopClock();
  const deliver = await holdBack(page, 'hum.wav');
  const game = await open(page);
  const progress = game.element.getByRole('progressbar', { name: 'Loading file 3 of 3' });
  await expect(progress).toBeVisible();
  await game.press('Space');
  await page.clock.runFor(500);
  await expect(progress).toBeVisible();
  expect([await game.phase(), await game.tick()]).toEqual(['playing', 0]);

  deliver();
  await expect(progress).toBeHidden();
  await game.advance(3);
  expect(await coloursOf(game)).toEqual([RED, GREEN, BLUE, WHITE]);
});

for (const [file, answer] of [
  ['sheet.png', { status: 404 }],
  ['hum.wav', { body: '<!doctype html>A host that answers every address with its page' }],
] as const) {
  test(`a missing ${file} is named, and nothing is played`, async ({ page, faults }) => {
    await page.route(`**/${file}`, (route) => route.fulfill(answer));
    const game = await open(page);
    await expect(game.element.getByRole('alert')).toContainText(`The file ${file} did not load.`);
    await game.press('Space');
    await expect(game.element.getByRole('alert')).toContainText(file);
    expect(await game.tick()).toBe(0);
    expect(faults.splice(0).filter((fault) => !fault.includes('404'))).toEqual([]);
  });
}

test('Space on a game that lacks a file does not give up its saved run', async ({
  page,
  faults,
  stopClock,
}) => {
  await stopClock();
  const game = await (await open(page)).whenLoaded();
  await game.press('Space');
  await game.advance(7);
  await game.press('p');
  await page.route('**/hum.wav', (route) => route.abort());
  await page.reload();
  await game.button('Start screen').click();
  await expect(game.element.getByRole('alert')).toContainText('hum.wav');
  await game.press('Space', 'Enter');
  await game.button('Continue').click();
  expect(await game.tick()).toBe(7);
  expect(faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([]);
});

test('a sample is heard, and not when the game is muted or paused', async ({ page }) => {
  await page.addInitScript(`
    window.AudioContext = class extends AudioContext {
      get destination() { return (window.meter ??= this.createAnalyser()); }
    };
    window.isHeard = () => {
      const samples = new Float32Array(2048);
      window.meter?.getFloatTimeDomainData(samples);
      return Math.max(...samples) > 0.005;
    };
  `);
  const heard = expect.poll(() => page.evaluate('isHeard()'));
  const game = await (await open(page)).whenLoaded();
  await game.press('Space');
  await heard.toBe(true);
  await game.button('Mute').click();
  await heard.toBe(false);
  await game.button('Mute').click();
  await heard.toBe(true);
  await game.press('p');
  await heard.toBe(false);
});
