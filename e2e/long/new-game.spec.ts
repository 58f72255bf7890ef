import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { freshClone } from '../support/clone.js';
import { emptyFolder, run, startServing } from '../support/shell.js';
import { expect, test } from '../support/test.js';

test('new-game makes a project that installs, passes its tests and runs, without the clone', async ({
  page,
}) => {
  test.setTimeout(600_000);
  const [clone, home] = [freshClone(), emptyFolder()];
  const project = join(home, 'star catcher');
  const newGame = () => run(clone, 'npx', '--yes', 'pnpm', 'new-game', relative(clone, project));
  expect(newGame()).toContain('npm run dev');
  const files = readdirSync(project, { recursive: true });
  expect(files).toEqual(expect.arrayContaining(['.github/workflows/test.yml', '.gitignore']));
  expect(newGame).toThrow('is not empty');
  expect(readdirSync(project, { recursive: true })).toEqual(files);
  rmSync(clone, { recursive: true });

  run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund');
  expect(run(project, 'npm', 'test')).toMatch(/Tests.*\d+ passed.*2 passed/s);

  const vite = join(project, 'node_modules/vite/bin/vite.js');
  const dev = await startServing(vite, [project, '--host', '127.0.0.1', '--port', '0']);
  try {
    await page.goto(`${stripVTControlCharacters(dev.address)}#/play/star-catcher`);
    await expect(page).toHaveTitle('Star Catcher · Star Catcher Arcade');
    await expect(page.getByText('Catch every star before')).toBeVisible();
    const define = join(project, 'src/define.ts');
    writeFileSync(define, readFileSync(define, 'utf8').replace('every star', 'every comet'));
    await expect(page.getByText('Catch every comet before')).toBeVisible();
    await page.close();
  } finally {
    await dev.stop();
    rmSync(home, { recursive: true });
  }
});
