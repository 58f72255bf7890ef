import { mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { arcade } from './index.js';

const manifest = (changes = '') => `export const manifest = {
  id: 'a', title: 'A', accent: 'gold', howTo: 'Play.', define: () => import('./game.js'), ${changes}
};`;
const FILES = {
  'logo.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>',
  'game.js': '',
  'a.js': manifest(),
  'b.js': manifest('id: "b"'),
};

test.each([
  [{ 'b.js': undefined }, 'the game "./b.js" was not found'],
  [{ 'b.js': 'export const game = {};' }, '"./b.js" does not export a manifest'],
  [
    { 'b.js': 'document.title;' },
    '"./b.js" cannot be read as a manifest (ReferenceError: document',
  ],
  [{ 'b.js': manifest() }, '"./a.js" and "./b.js" both have the id "a"'],
  [{ 'b.js': manifest('id: "Big Game"') }, 'in "./b.js", manifest.id must be up to 40 small'],
  [{ 'b.js': manifest('accent: "red;top:0"') }, 'manifest.accent must be a CSS colour'],
  [{ 'b.js': manifest('loadBot: {}') }, 'manifest.loadBot must be a function'],
  [{ 'a.js': manifest().replace("import('./game.js')", '0') }, 'define must import the game'],
  [{ 'logo.svg': undefined }, 'there is no logo at'],
  [{ 'logo.svg': 'A frog' }, 'logo.svg cannot be read as an image'],
])('Vite names the fault: %#', async (changes, message) => {
  const root = await realpath(await mkdtemp(join(tmpdir(), 'lilypad-games-')));
  onTestFinished(() => rm(root, { recursive: true }));
  for (const [name, text] of Object.entries({ ...FILES, ...changes })) {
    if (text !== undefined) await writeFile(join(root, name), text);
  }
  const plugins = [
    arcade({ id: 'hall', name: 'Hall', logo: './logo.svg', games: ['./a.js', './b.js'] }),
  ];
  const server = { middlewareMode: true, ws: false, watch: null } as const;
  await expect(createServer({ root, logLevel: 'silent', server, plugins })).rejects.toThrow(
    message,
  );
});
