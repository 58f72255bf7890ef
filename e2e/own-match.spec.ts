import { execFileSync } from 'node:child_process';
import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { Finger } from '@lilypad-arcade/playwright';
import { build } from 'vite';
import { codeBlocks } from './support/packages.js';
import { emptyFolder, writeFiles } from './support/shell.js';
import { ROOT, serveFolders } from './support/site.js';
import { test as base, expect } from './support/test.js';

/** Serves the tutorial's Snake with the files of docs/modes.md, after checking their types. */
const test = base.extend<object, { snakeUrl: string }>({
  snakeUrl: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const root = emptyFolder();
      symlinkSync(`${ROOT}e2e/node_modules`, `${root}/node_modules`, 'junction');
      for (const path of ['index.html', 'src'])
        cpSync(`${ROOT}apps/snake/${path}`, `${root}/${path}`, { recursive: true });
      const files = codeBlocks('docs/modes.md').map(({ file, code }) => [file, code]);
      writeFiles(root, Object.fromEntries(files));
      const flags = '--strict --noEmit --skipLibCheck --target es2023 --moduleResolution bundler';
      execFileSync(`${ROOT}node_modules/.bin/tsc`, [...flags.split(' '), 'src/main.ts'], {
        cwd: root,
        stdio: 'inherit',
      });
      await build({ root, base: './', logLevel: 'error' });
      const site = await serveFolders(`${root}/dist`);
      await use(site.url);
      site.close();
      rmSync(root, { recursive: true });
    },
    { scope: 'worker' },
  ],
});

test("the docs' Snake seats both players by itself, and can end in a draw", async ({
  openCabinet,
  snakeUrl,
}) => {
  const game = await openCabinet(snakeUrl, 'arcade-snake');
  await game.element.getByText('Versus').click();
  await game.whenLoaded();
  await expect(game.part('panel')).toContainText('Outlive the other snake');
  await expect(game.part('strength')).toHaveCount(0);

  await game.press('Space', 'w');
  await game.advance(600);
  await expect(game.part('panel')).toContainText('Player 2 wins!');
  await expect(game.part('player-1')).toHaveText('0 Points');

  await game.waitOutEnding();
  await game.press('Space');
  await game.advance(600);
  await expect(game.part('panel')).toContainText('A draw');
  await expect(game.part('tally')).toContainText('0 to 1');
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test('each side of a game without gestures has its own pad, and a mode its own keys', async ({
    page,
    openCabinet,
    snakeUrl,
  }) => {
    const game = await openCabinet(snakeUrl, 'arcade-snake');
    await game.element.evaluate((element: HTMLElement & { game }) => {
      const keys = {
        up: ['ArrowUp'],
        down: ['ArrowDown'],
        left: ['ArrowLeft'],
        right: ['ArrowRight'],
      };
      element.game.modes[1].bindings = { keys };
    });
    await game.element.getByText('Versus').tap();
    await game.whenLoaded();
    await game.button('Play').tap();

    const ups = await game.button('Up').all();
    const boxes = await Promise.all(ups.map((button) => button.boundingBox()));
    expect(boxes.map((box) => box!.x > 195)).toEqual([false, true]);
    await new Finger(page).tap(boxes[1]!.x + 20, boxes[1]!.y + 20);
    await game.advance(12);
    const { snakes } = await game.state<{ snakes: { heading: string }[] }>();
    expect(snakes.map(({ heading }) => heading)).toEqual(['right', 'up']);

    await game.button('Pause').tap();
    await game.button('Settings').tap();
    const schemes = game.element.getByLabel('Controls for').getByRole('option');
    await expect(schemes).toHaveText(['Snake', 'Snake, Versus', 'Snake, two players']);
    await expect(game.button('Change key for Up for player 1: W')).toBeVisible();
  });
});
