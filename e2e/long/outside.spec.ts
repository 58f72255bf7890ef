import { execFile } from 'node:child_process';
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { listenToAudio } from '../support/audio.js';
import { Cabinet } from '../support/cabinet.js';
import { freshClone } from '../support/clone.js';
import { firstLoad } from '../support/first-load.js';
import { codeBlocks, ENTRY_POINTS, PACKAGES } from '../support/packages.js';
import { emptyFolder, run, startServing, userEnvironment, writeFiles } from '../support/shell.js';
import { ROOT, serveFolders } from '../support/site.js';
import { expect, test } from '../support/test.js';

const INSTALL = ['install', '--prefer-offline', '--no-audit', '--no-fund'];
const exampleOf = (folder: string) => codeBlocks(`packages/${folder}/README.md`)[0].code;
/** An example says what it prints in a comment after each `console.log`. */
const printedBy = (code: string) =>
  [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map((match) => match[1]);
const FOR_NODE = ['arcade', 'server'];
/** The example of playwright is a test. */
const FOR_PAGES = PACKAGES.filter((folder) => ![...FOR_NODE, 'playwright'].includes(folder));

test.describe.configure({ timeout: 600_000 });

test('the arcade installs from git, builds itself, and serves', async ({ page }) => {
  const [clone, project] = [freshClone(), emptyFolder()];
  writeFiles(project, { 'package.json': '{}' });
  run(project, 'npm', ...INSTALL, `git+${pathToFileURL(clone).href}`);

  const { address, stop } = await startServing(`${project}/node_modules/.bin/lilypad-arcade`, [
    '--port',
    '0',
  ]);
  try {
    await page.goto(`${address}#/play/arkanoid`);
    const game = await new Cabinet(page.locator('arcade-arkanoid')).whenDrawn();
    await game.press('Space');
    await expect.poll(() => game.tick()).toBeGreaterThan(0);
    await page.close();
  } finally {
    await stop();
    for (const folder of [clone, project]) rmSync(folder, { recursive: true });
  }
});

test.describe('the packed libraries, in a plain Vite and TypeScript project', () => {
  test.describe.configure({ mode: 'default' });
  let project: string;
  let site: Awaited<ReturnType<typeof serveFolders>>;

  test.beforeAll(async () => {
    test.setTimeout(600_000);
    project = emptyFolder();
    const page = (script: string) =>
      `<!doctype html><link rel="icon" href="data:,"><script type="module" src="./${script}"></script>`;
    const pages = ['index.html', ...FOR_PAGES.map((folder) => `${folder}.html`)];
    const typed = codeBlocks('docs/embedding.md').filter(({ language }) => language === 'ts');
    writeFiles(project, {
      'package.json': '{ "type": "module" }',
      'tsconfig.json': JSON.stringify({
        compilerOptions: {
          strict: true,
          noEmit: true,
          target: 'es2022',
          module: 'preserve',
          types: [],
        },
        include: ['src'],
        exclude: ['src/*.test.ts'],
      }),
      'vite.config.js': `export default ${JSON.stringify({ base: './', build: { rolldownOptions: { input: pages } } })}`,
      ...Object.fromEntries([
        ...codeBlocks('docs/tutorial.md').flatMap(({ file, code }) => (file ? [[file, code]] : [])),
        ...typed.map(({ code }, index) => [`src/embedding-${index}.ts`, code]),
        ...PACKAGES.map((folder) => [`${folder}.js`, exampleOf(folder)]),
        ...FOR_PAGES.map((folder) => [`${folder}.html`, page(`${folder}.js`)]),
      ]),
    });
    run(
      ROOT,
      'npx',
      '--yes',
      'pnpm',
      '--filter',
      './packages/*',
      'pack',
      '--pack-destination',
      project,
    );
    const tarballs = readdirSync(project).filter((name) => name.endsWith('.tgz'));
    run(
      project,
      'npm',
      ...INSTALL,
      'vite@8',
      'typescript@7',
      ...tarballs.map((name) => `./${name}`),
    );
    run(project, 'npx', 'vite', 'build');
    site = await serveFolders(`${project}/dist`);
  });

  test.afterAll(() => {
    site.close();
    rmSync(project, { recursive: true });
  });

  test('each is clean by publint, and has its licence, README and source maps', () => {
    for (const folder of PACKAGES) {
      const installed = `${project}/node_modules/@lilypad-arcade/${folder}`;
      expect(run(ROOT, 'npx', 'publint', installed, '--strict', '--pack', 'false')).toContain(
        'All good',
      );
      const files = readdirSync(installed, { recursive: true, encoding: 'utf8' });
      expect(files).toEqual(
        expect.arrayContaining(['LICENSE', 'README.md', 'dist/index.js.map', 'src/index.ts']),
      );
      expect(files.filter((name) => /\.(test|fixture)\./.test(name))).toEqual([]);
    }
  });

  test('every entry point imports in bare Node', () => {
    const imports = ENTRY_POINTS.map(({ specifier }) => `await import('${specifier}');`).join('');
    writeFiles(project, { 'imports.js': `${imports} console.log('imported');` });
    expect(run(project, process.execPath, 'imports.js').trim()).toBe('imported');
  });

  test('the tutorial and the embedding examples pass a strict type check', () => {
    expect(run(project, 'npx', 'tsc')).toBe('');
  });

  for (const folder of FOR_NODE) {
    test(`the example in the README of ${folder} prints what it says`, () => {
      const printed = run(project, process.execPath, `${folder}.js`).trim().split('\n');
      expect(printed).toEqual(printedBy(exampleOf(folder)));
    });
  }

  test("the example in the README of playwright passes on the tutorial's Snake", async () => {
    const { launchOptions } = test.info().project.use;
    writeFiles(project, {
      'browser/playwright.config.js': `export default ${JSON.stringify({ use: { baseURL: site.url, launchOptions } })}`,
      'browser/snake.spec.js': exampleOf('playwright'),
    });
    // This process serves the site, so it must not be blocked.
    const { stdout } = await promisify(execFile)('npx', ['playwright', 'test', '-c', 'browser'], {
      cwd: project,
      env: userEnvironment,
    });
    expect(stdout).toContain('1 passed');
  });

  test('the arcade of the docs builds within our budget, and its dev server has one Lit', async ({
    page,
  }) => {
    const hall = `${project}/hall`;
    cpSync(`${project}/src`, `${hall}/src`, { recursive: true });
    cpSync(`${ROOT}apps/portal/public/icon.svg`, `${hall}/logo.svg`);
    for (const { file, code } of codeBlocks('docs/arcade.md')) writeFiles(hall, { [file]: code });
    run(project, 'npx', 'vite', 'build', hall);

    const built = await serveFolders(`${hall}/dist`);
    await page.goto(`${built.url}#/play/arkanoid`);
    expect((await firstLoad(page, `${hall}/dist`)).bytes).toBeLessThanOrEqual(50_000);
    await page.goto('about:blank');
    built.close();

    writeFiles(hall, {
      'dev.js': `import { createServer } from 'vite';
        const config = { root: process.argv[2], server: { host: '127.0.0.1' }, logLevel: 'error' };
        console.log((await (await createServer(config)).listen()).resolvedUrls.local[0]);`,
    });
    const { address, stop } = await startServing(`${hall}/dev.js`, [hall]);
    try {
      await page.goto(address);
      await expect(page.locator('canvas.on')).toHaveCount(2);
      expect(await page.evaluate('litHtmlVersions')).toHaveLength(1);
      await expect
        .poll(() => page.evaluate(() => indexedDB.databases()))
        .toMatchObject([{ name: 'star-hall' }]);
      await page.close();
    } finally {
      await stop();
    }
  });

  for (const folder of FOR_PAGES) {
    test(`the example in the README of ${folder} prints what it says`, async ({ page }) => {
      const printed: string[] = [];
      page.on('console', (message) => message.type() === 'log' && printed.push(message.text()));
      await page.goto(`${site.url}${folder}.html`);
      await page.keyboard.press('ArrowUp');
      const expected = printedBy(exampleOf(folder));
      expect(expected).not.toEqual([]);
      await expect.poll(() => printed).toEqual(expected);
    });
  }

  test("the tutorial's Snake has fullscreen, pause, sound and scores", async ({
    page,
    stopClock,
  }) => {
    const audio = await listenToAudio(page);
    await stopClock();
    await page.goto(site.url);
    const game = await new Cabinet(page.locator('arcade-snake')).whenDrawn();
    await expect(game.element).toBeFocused();
    await game.element.evaluate((element) => element.setAttribute('seed', '1'));
    await game.press('Space', 'f');
    await expect(game.button('Fullscreen')).toHaveAttribute('aria-pressed', 'true');
    await game.press('p');
    expect(await game.phase()).toBe('paused');
    await game.press('p');
    await expect.poll(audio.states).toEqual(['running']);

    type Cell = { x: number; y: number };
    while ((await game.status()).score === 0) {
      expect(await game.phase()).toBe('playing');
      const { head, apple } = await game.state<{ head: Cell; apple: Cell }>();
      if (head.y !== apple.y) await game.press(head.y > apple.y ? 'ArrowUp' : 'ArrowDown');
      else await game.press(head.x > apple.x ? 'ArrowLeft' : 'ArrowRight');
      await game.advance(11);
    }
    expect(await audio.tones()).toBeGreaterThan(0);
    await game.advance(600);
    await expect(game.element.getByRole('listitem')).toHaveCount(1);
    await page.reload();
    await expect(game.part('high-score')).toHaveText('10');
  });
});
