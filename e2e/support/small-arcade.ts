import { rmSync, symlinkSync } from 'node:fs';
import type { ArcadeConfig } from '@lilypad-arcade/arcade';
import { arcade } from '@lilypad-arcade/arcade/vite';
import { build } from 'vite';
import { emptyFolder, writeFiles } from './shell.js';
import { ROOT } from './site.js';

const RED_SQUARE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0h8v8H0z" fill="red"/></svg>';

/** Shared by all of the games. Each fills its screen with an image. */
const MAKE_GAME = `
  import { ArcadeCabinet, defineCabinet } from '@lilypad-arcade/cabinet';
  import { image } from '@lilypad-arcade/cabinet/assets';
  import { standardOptions } from '@lilypad-arcade/engine';

  const world = { width: 8, height: 8 };
  const wall = image(new URL('./wall.svg', import.meta.url), world);

  export function makeGame(id) {
    const rules = {
      id, version: 1, actions: [], options: standardOptions({ levels: 1, lives: 1 }),
      create: () => ({}),
      step() {},
      status: () => ({ score: 0, level: 1, lives: 1, outcome: 'playing' }),
    };
    defineCabinet('arcade-' + id, class extends ArcadeCabinet {
      game = {
        rules, world, title: id, goal: 'Wait.', accent: 'gold', assets: [wall], controls: {},
        bindings: { keys: {}, buttons: {} },
        createView: () => ({ draw: (_, frame) => frame.stamp(wall, 4, 4) }),
      };
    });
  }`;

/** Builds an arcade of the games `g1`, `g2` and so on, from the packages' built files, into a folder. */
export async function buildSmallArcade(
  outDir: string,
  count: number,
  config: Partial<ArcadeConfig>,
  files: Record<string, string> = {},
) {
  const root = emptyFolder();
  const ids = Array.from({ length: count }, (_, index) => `g${index + 1}`);
  symlinkSync(`${ROOT}e2e/node_modules`, `${root}/node_modules`, 'junction');
  for (const id of ids) {
    writeFiles(root, {
      [`${id}/define.js`]: `import { makeGame } from '../make-game.js'; makeGame('${id}');`,
      [`${id}/manifest.js`]: `export const manifest = {
        id: '${id}', title: '${id}', accent: 'gold', howTo: 'Wait.', define: () => import('./define.js'),
      };`,
    });
  }
  writeFiles(root, { 'make-game.js': MAKE_GAME, 'wall.svg': RED_SQUARE, ...files });
  const games = ids.map((id) => `./${id}/manifest.js`);
  await build({
    root,
    logLevel: 'error',
    build: { outDir },
    plugins: [arcade({ id: 'hall', name: 'Hall', logo: './wall.svg', games, ...config })],
  });
  rmSync(root, { recursive: true });
}
