import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Page } from '@playwright/test';
import { freshClone } from '../support/clone.js';
import { callCommand, emptyFolder, run, startServing } from '../support/shell.js';
import { ROOT } from '../support/site.js';
import { test } from '../support/test.js';
import { median, report } from './measuring.js';
import { fillTable, startScoreServer } from './serving.js';

const COMMAND = `${ROOT}apps/portal/dist-cli/main.js`;
const SCRIPTS = readdirSync(`${ROOT}apps/portal/dist/assets`).filter((name) =>
  name.endsWith('.js'),
);
const COMPRESSED = { headers: { 'Accept-Encoding': 'br' } };

async function time<Result>(label: string, work: () => Result | Promise<Result>) {
  const startMs = performance.now();
  const result = await work();
  report(`${label.padEnd(30)}${(performance.now() - startMs).toFixed(0)} ms`);
  return result;
}

test('The command', async () => {
  await time('--help', () => callCommand(COMMAND, ['--help']));
  for (const entries of [0, 10_000, 100_000]) {
    const server = await startScoreServer();
    await fillTable(server.database, entries);
    const command = await time(`Start, with ${entries} entries`, async () => {
      const started = await startServing(COMMAND, ['--port', '0', '--database', server.file]);
      await fetch(started.address);
      return started;
    });
    if (entries === 0)
      await time(`Serve all ${SCRIPTS.length} scripts`, async () => {
        for (const name of SCRIPTS)
          await (await fetch(new URL(`assets/${name}`, command.address), COMPRESSED)).text();
      });
    await command.stop();
    await server.stop();
  }
});

/** Starts Vite in a project, and times a game's first load and then edits to its goal. */
async function timeDev(
  page: Page,
  vite: string,
  root: string,
  id: string,
  file: string,
  words: string,
) {
  const dev = await time('Start dev', () =>
    startServing(vite, [root, '--host', '127.0.0.1', '--port', '0']),
  );
  await time('Load a game in it', async () => {
    await page.goto(`${stripVTControlCharacters(dev.address)}#/play/${id}`);
    await page.getByText(words).first().waitFor();
  });
  const source = readFileSync(file, 'utf8');
  const times = [];
  for (let edit = 1; edit <= 5; edit++) {
    await page.waitForTimeout(2000);
    const startMs = performance.now();
    writeFileSync(file, source.replace(words, `${words} ${edit}`));
    await page.waitForFunction(
      ([tag, text]) => document.querySelector(tag)?.shadowRoot?.textContent.includes(text),
      [`arcade-${id}`, `${words} ${edit}`],
    );
    times.push(performance.now() - startMs);
  }
  report(`${'From an edit to its reload'.padEnd(30)}${median(times).toFixed(0)} ms`);
  await page.goto('about:blank');
  await dev.stop();
}

test('A clone, and a new game', async ({ page }) => {
  const [clone, home] = [freshClone(), emptyFolder()];
  const project = join(home, 'star-catcher');
  const pnpm = (...args: string[]) => run(clone, 'npx', '--yes', 'pnpm', ...args);
  await time('Install the clone', () => pnpm('install'));
  await time('new-game', () => pnpm('new-game', project));
  await time('new-game again', () => pnpm('new-game', join(home, 'another')));
  await time('Install the new game', () => run(project, 'npm', 'install', '--prefer-offline'));
  const vite = 'node_modules/vite/bin/vite.js';
  await timeDev(
    page,
    join(project, vite),
    project,
    'star-catcher',
    join(project, 'src/define.ts'),
    'Catch every star',
  );
  await timeDev(
    page,
    join(clone, vite),
    join(clone, 'apps/portal'),
    'arkanoid',
    join(clone, 'packages/arkanoid/src/game.ts'),
    'Break every brick.',
  );
  for (const folder of [clone, home]) rmSync(folder, { recursive: true });
});
