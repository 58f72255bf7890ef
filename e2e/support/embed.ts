import { copyFileSync, readdirSync, rmSync } from 'node:fs';
import { emptyFolder, writeFiles } from './shell.js';
import { ROOT, serveFolders } from './site.js';
import { test as base } from './test.js';

export const GAMES = ['frogger-simple', 'frogger-classic', 'arkanoid'];
export const script = (id: string, query = '') =>
  `<script type="module" src="arcade-${id}.js${query}"></script>`;

const HEAD =
  '<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">';

/** Copies each game's script, and the files of its languages. */
export function copyScripts(folder: string) {
  for (const id of GAMES) {
    const dist = `${ROOT}packages/${id}/dist`;
    for (const name of readdirSync(dist).filter((each) => /^arcade-.*\.js$/.test(each)))
      copyFileSync(`${dist}/${name}`, `${folder}/${name}`);
  }
}

/** Opens plain HTML in a folder that holds nothing else but the games' scripts, and `frame.html`. */
export const test = base.extend<{ embed: (markup: string, frame?: string) => Promise<void> }>({
  embed: async ({ page, stopClock }, use) => {
    const folder = emptyFolder();
    copyScripts(folder);
    const site = await serveFolders(folder);
    await use(async (markup, frame = '') => {
      writeFiles(folder, { 'index.html': HEAD + markup, 'frame.html': HEAD + frame });
      await stopClock();
      await page.goto(site.url);
    });
    site.close();
    rmSync(folder, { recursive: true });
  },
});
