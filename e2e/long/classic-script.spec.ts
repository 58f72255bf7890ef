import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { GAMES } from '../support/embed.js';
import { codeBlocks } from '../support/packages.js';
import { test } from '../support/project.js';
import { writeFiles } from '../support/shell.js';
import { ROOT } from '../support/site.js';
import { Cabinet } from '../support/cabinet.js';
import { expect } from '../support/test.js';
import { wave } from '../support/wave.js';

const BLOCKS = codeBlocks('docs/frameworks-and-frames.md');
const shown = (name: string) => BLOCKS.find(({ file }) => file === name)!.code;
const POLICY = BLOCKS.find(({ language }) => language === 'text')!.code.trim();
const under = (policy: string, markup: string) =>
  `<!doctype html><link rel="icon" href="data:,"><meta http-equiv="Content-Security-Policy" content="${policy}">${markup}`;
const tag = (id: string) =>
  `<script src="arcade-${id}.js"></script><arcade-${id} seed="1"></arcade-${id}>`;

test.beforeEach(({ project: { folder } }) => {
  for (const id of GAMES)
    copyFileSync(`${ROOT}packages/${id}/dist/arcade-${id}.js`, `${folder}/arcade-${id}.js`);
});

for (const id of GAMES) {
  test(`${id} plays from a file, and in a frame with only allow-scripts`, async ({
    page,
    project: { folder, url },
    openCabinet,
  }) => {
    writeFiles(folder, {
      'game.html': shown('game.html').replaceAll('arkanoid', id),
      'index.html': `<!doctype html><link rel="icon" href="data:,"><iframe src="game.html" sandbox="allow-scripts" width="600" height="600"></iframe>`,
    });
    for (const [address, parent] of [
      [pathToFileURL(`${folder}/game.html`).href, page],
      [url, page.frameLocator('iframe')],
    ] as const) {
      const game = await openCabinet(address, parent.locator(`arcade-${id}`));
      // The page names no encoding.
      await expect(game.part('panel').getByRole('img', { name: '←' })).toBeVisible();
      await game.button('Play').click();
      await game.advance(5);
      await game.press('p');
      expect([await game.phase(), await game.tick()]).toEqual(['paused', 5]);
    }
  });
}

test('every screen works under the strict policy, with Trusted Types', async ({
  page,
  project: { folder, url },
  openCabinet,
  faults,
}) => {
  writeFiles(folder, {
    'index.html': under(POLICY, tag('frogger-simple')),
    'all.html': under(`${POLICY} 'allow-duplicates'`, GAMES.map(tag).join('')),
  });
  const game = new Cabinet((await openCabinet(url, 'arcade-frogger-simple')).element);
  await expect(page.evaluate('document.body.innerHTML = "<b></b>"')).rejects.toThrow('TrustedHTML');
  await expect.poll(() => faults.splice(0)).toEqual([expect.stringContaining('TrustedHTML')]);
  await game.choose('Settings');
  const download = page.waitForEvent('download');
  await game.button('Export backup').click();
  await download;
  await game.button('Done').click();
  await game.button('Play').click();
  await game.loseToTraffic();
  await game.waitOutEnding();
  await game.button('Challenge a friend').click();
  await game.button('Watch replay').click();
  await game.button('Close').click();

  await page.goto(`${url}all.html`);
  for (const id of GAMES) {
    const each = await new Cabinet(page.locator(`arcade-${id}`)).whenLoaded();
    await each.element.evaluate((element) => element.toggleAttribute('debug'));
    await each.button('Play').click();
    await each.advance(2);
    expect(await each.tick()).toBe(2);
  }
});

/** Both files are over the size up to which Vite inlines them anyway. */
const OWN_GAME = `
  import { ArcadeCabinet, defineCabinet } from '@lilypad-arcade/cabinet';
  import { image, sample } from '@lilypad-arcade/cabinet/assets';
  import { game } from '@lilypad-arcade/arkanoid';

  const picture = image(new URL('./picture.jpg', import.meta.url), game.world);
  const hum = sample(new URL('./hum.wav', import.meta.url));
  defineCabinet('arcade-own', class extends ArcadeCabinet {
    game = { ...game, assets: [picture, hum], createView: () => ({
      draw: (_, { stamp }) => stamp(picture, picture.width / 2, picture.height / 2),
    }) };
  });
`;

test("a game of one's own builds into one such file, with its image and sample", async ({
  page,
  project,
  openCabinet,
}) => {
  const { folder, url } = project;
  writeFiles(folder, {
    'package.json': '{ "type": "module" }',
    'vite.script.config.ts': shown('vite.script.config.ts'),
    'src/main.ts': OWN_GAME,
    'game.html': under(
      `${POLICY}; img-src data:; connect-src data:`,
      '<script src="dist-script/game.js"></script><arcade-own></arcade-own>',
    ),
    'index.html': `<!doctype html><link rel="icon" href="data:,"><iframe src="game.html" sandbox="allow-scripts" width="600" height="600"></iframe>`,
  });
  copyFileSync(`${ROOT}docs/pictures/hall.jpg`, `${folder}/src/picture.jpg`);
  writeFileSync(`${folder}/src/hum.wav`, wave());
  project.run('vite', 'build', '--config', 'vite.script.config.ts');
  expect(readdirSync(`${folder}/dist-script`)).toEqual(['game.js']);

  for (const [address, parent] of [
    [pathToFileURL(`${folder}/game.html`).href, page],
    [url, page.frameLocator('iframe')],
  ] as const) {
    const { element } = await openCabinet(address, parent.locator('arcade-own'));
    const game = await new Cabinet(element).whenDrawn();
    await game.button('Play').click();
    await game.advance(5);
    expect(await game.tick()).toBe(5);
  }
});
