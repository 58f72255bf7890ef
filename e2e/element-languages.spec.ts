import { mkdirSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import { Cabinet } from '@lilypad-arcade/playwright';
import { mergeTests, type Page } from '@playwright/test';
import { copyScripts, GAMES, script, test as embedTest } from './support/embed.js';
import { translationOf } from './support/languages/translations.js';
import { codeBlocks, read } from './support/packages.js';
import { test as projectTest } from './support/project.js';
import { writeFiles } from './support/shell.js';
import { serveFolders } from './support/site.js';
import { expect } from './support/test.js';

const test = mergeTests(embedTest, projectTest);

const HEAD = '<!doctype html><link rel="icon" href="data:,">';
const GOAL = 'Break every brick. Aim with the ends of the paddle.';
const arkanoid = (attributes = '') => `<arcade-arkanoid seed="1" ${attributes}></arcade-arkanoid>`;
const gameIn = (page: Page, selector = 'arcade-arkanoid') =>
  new Cabinet(page.locator(selector)).whenLoaded();
const setLanguage = (page: Page, selector: string, tag: string) =>
  page.locator(selector).evaluate((element, lang) => element.setAttribute('lang', lang), tag);
const setMessages = (game: Cabinet, messages: unknown) =>
  game.element.evaluate((element, value) => void Object.assign(element, value), { messages });

/** Checks a word of the cabinet's and a sentence of the game's. */
async function expectLanguage(game: Cabinet, tag: string) {
  const inLanguage = (english: string) => (tag === 'en' ? english : translationOf(english, tag));
  await expect(game.part('cabinet')).toHaveAttribute('lang', tag);
  await expect(game.part('play-button')).toHaveAccessibleName(inLanguage('Play'));
  await expect(game.part('panel')).toContainText(inLanguage(GOAL));
}

test('an element follows the nearest lang, across shadow roots, on a change and when moved', async ({
  page,
  embed,
}) => {
  await embed(
    `<html lang="de">${script('arkanoid')}<form name="host"></form><aside lang="ja"></aside>
    <main><div><template shadowrootmode="open"><p>${arkanoid()}</p></template></div></main>`,
  );
  const game = await gameIn(page);
  await expectLanguage(game, 'de');
  await setLanguage(page, 'html', 'en');
  await expectLanguage(game, 'en');
  await setLanguage(page, 'main', 'fr');
  await expectLanguage(game, 'fr');
  await game.element.evaluate((element) => document.querySelector('aside')!.append(element));
  await expectLanguage(game, 'ja');
  await setLanguage(page, 'aside', 'es');
  await expectLanguage(game, 'es');
  await setLanguage(page, 'arcade-arkanoid', 'tlh');
  await expectLanguage(game, 'en');
  await game.element.evaluate((element) => element.removeAttribute('lang'));
  await expectLanguage(game, 'es');
});

test('elements on one page keep a language each', async ({ page, embed }) => {
  const tags = ['de', 'en', 'ja'];
  await embed(script('arkanoid') + tags.map((tag) => arkanoid(`lang="${tag}"`)).join(''));
  const games = await Promise.all(tags.map((tag) => gameIn(page, `arcade-arkanoid[lang=${tag}]`)));
  for (const [index, game] of games.entries()) await expectLanguage(game, tags[index]);
  for (const game of games) {
    await game.part('play-button').click();
    await game.advance(3);
  }
  await games[2].press('p');
  const words = [translationOf('Resume', 'de'), 'Resume', translationOf('Resume', 'ja')];
  for (const [index, game] of games.entries())
    await expect(game.part('resume-button')).toHaveAccessibleName(words[index]);
});

test('a change keeps the run, which the fixtures drive by parts', async ({ page, embed }) => {
  await embed(`<html lang="de">${script('arkanoid')}${arkanoid()}`);
  const game = await gameIn(page);
  await game.choose(game.part('practice-button'));
  await expect(game.part('practice-button')).toHaveAttribute('aria-pressed', 'true');
  await page.mouse.click(...(await game.placeOf(game.part('play-button'))));
  await game.advance(300);
  const before = await game.snapshot();

  await setLanguage(page, 'html', 'ja');
  await expect(game.canvas).toHaveAccessibleName(translationOf('Game region', 'ja'));
  expect([await game.phase(), await game.snapshot()]).toEqual(['playing', before]);
  await game.advance(5);
  expect(await game.tick()).toBe(305);
});

test('no English shows while a language is on its way', async ({ page, embed }) => {
  const asked = page.waitForRequest('**/*.de.js');
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/*.de.js', (route) => released.then(() => route.continue()));
  await embed(script('arkanoid') + arkanoid('lang="de"'));
  await asked;
  await page.clock.runFor(1000);
  await expect(page.locator('arcade-arkanoid')).toBeAttached();
  await expect(page.locator('arcade-arkanoid [part]')).toHaveCount(0);
  release();
  await expectLanguage(await gameIn(page), 'de');
});

test('a page downloads only the language that it shows', async ({ page, embed }) => {
  const files: string[] = [];
  page.on('request', (request) => files.push(...(request.url().match(/arcade-[^/]*$/) ?? [])));
  await embed(`<html lang="en-GB">${script('arkanoid')}${arkanoid()}`);
  const game = await gameIn(page);
  expect(files).toEqual(['arcade-arkanoid.js']);
  await setLanguage(page, 'html', 'fr');
  await expectLanguage(game, 'fr');
  expect(files).toEqual(['arcade-arkanoid.js', 'arcade-arkanoid.fr.js']);

  for (const id of GAMES) {
    const built = (suffix: string) => read(`packages/${id}/dist/arcade-${id}${suffix}.js`);
    const words = translationOf('Game region', 'ja');
    expect([built('').includes(words), built('.ja').includes(words)]).toEqual([false, true]);
  }
});

test.describe('the property messages', () => {
  test('replaces words and brings a language, as the docs show', async ({ page, embed }) => {
    await embed(codeBlocks('docs/languages.md').find(({ language }) => language === 'html')!.code);
    const game = await gameIn(page);
    await expect(game.part('play-button')).toHaveAccessibleName('Spelen');
    await expect(game.part('cabinet')).toHaveAttribute('lang', 'nl');
    await expect(game.part('panel')).toContainText(GOAL);
    await setLanguage(page, 'arcade-arkanoid', 'en');
    await expect(game.part('play-button')).toHaveAccessibleName('Insert coin');
    await setMessages(game, undefined);
    await expectLanguage(game, 'en');
  });

  test('replaces shipped words, and a wrong entry harms no other', async ({ page, embed }) => {
    await embed(script('arkanoid') + arkanoid('lang="de"'));
    const game = await gameIn(page);
    await setMessages(game, { de: { Play: 'Münze einwerfen', [GOAL]: 5, Resume: '{3} {' } });
    await expect(game.part('play-button')).toHaveAccessibleName('Münze einwerfen');
    await expect(game.part('panel')).toContainText(translationOf(GOAL, 'de'));
    await game.part('play-button').click();
    await game.advance(5);
    await game.press('p');
    await expect(game.part('resume-button')).toHaveAccessibleName('{3} {');
  });

  test('brings a language that runs right to left', async ({ page, embed }) => {
    await embed(script('arkanoid') + arkanoid('lang="ar"'));
    const game = await gameIn(page);
    await expect(game.part('panel')).toHaveCSS('direction', 'ltr');
    await setMessages(game, { ar: { Play: 'العب' } });
    await expect(game.part('play-button')).toHaveAccessibleName('العب');
    await expect(game.part('panel')).toHaveCSS('direction', 'rtl');
  });

  test('is a prop in React, where a new but equal table changes nothing', async ({
    page,
    project,
    openCabinet,
  }) => {
    const compilerOptions = { strict: true, noEmit: true, jsx: 'react-jsx', module: 'preserve' };
    writeFiles(project.folder, {
      'tsconfig.json': JSON.stringify({ compilerOptions }),
      'index.html': `${HEAD}<main></main><script type="module" src="./main.tsx"></script>`,
      'main.tsx': `
        import '@lilypad-arcade/arkanoid/react';
        import { flushSync } from 'react-dom';
        import { createRoot } from 'react-dom/client';

        const root = createRoot(document.querySelector('main')!);
        const render = (Play: string) =>
          flushSync(() => root.render(<arcade-arkanoid lang="de" messages={{ de: { Play } }} />));
        render('Los');
        Object.assign(window, { render });
        // @ts-expect-error
        export const wrong = () => <arcade-arkanoid messages={{ de: { Play: 5 } }} />;
      `,
    });
    expect(project.run('tsc')).toBe('');
    project.run('vite', 'build', '--base', './');
    const game = await openCabinet(`${project.url}dist/`, 'arcade-arkanoid');
    await expect(game.part('play-button')).toHaveAccessibleName('Los');
    await expect(game.part('panel')).toContainText(translationOf(GOAL, 'de'));

    const locale = await game.element.evaluateHandle(({ locale }: ArcadeCabinet) => locale);
    await page.evaluate('render("Los")');
    await game.openMore();
    expect(
      await game.element.evaluate((now: ArcadeCabinet, old) => now.locale === old, locale),
    ).toBe(true);
    await page.evaluate('render("Weiter")');
    await expect(game.part('play-button')).toHaveAccessibleName('Weiter');
  });

  test('is in each manifest, as is the slot settings', () => {
    for (const folder of ['cabinet', ...GAMES]) {
      const { modules } = JSON.parse(read(`packages/${folder}/dist/custom-elements.json`));
      const [{ members, slots }] = modules[0].declarations;
      expect(members).toContainEqual(expect.objectContaining({ name: 'messages' }));
      expect(slots).toContainEqual(expect.objectContaining({ name: 'settings' }));
    }
  });
});

test.describe('a standalone script in a folder of its own', () => {
  const STRICT = codeBlocks('docs/frameworks-and-frames.md').find(
    ({ language }) => language === 'text',
  )!.code;
  const pageWith = (attributes: string, base = '') =>
    `<script ${attributes} src="${base}games/arcade-arkanoid.js"></script>${arkanoid('lang="ja"')}`;

  test.beforeEach(({ project: { folder } }) => {
    mkdirSync(`${folder}/games`);
    copyScripts(`${folder}/games`);
    writeFiles(folder, { 'classic.html': HEAD + pageWith('') });
  });

  for (const [kind, attributes] of [
    ['a module', 'type="module"'],
    ['a classic script', ''],
  ]) {
    test(`finds its language as ${kind}, under the strict policy`, async ({
      project,
      openCabinet,
    }) => {
      const policy = `<meta http-equiv="Content-Security-Policy" content="${STRICT}">`;
      writeFiles(project.folder, { 'index.html': HEAD + policy + pageWith(attributes) });
      await expectLanguage(await openCabinet(project.url, 'arcade-arkanoid'), 'ja');
    });
  }

  test('finds its language from a file, in a sandbox and from another origin', async ({
    page,
    project: { folder, url },
    openCabinet,
    faults,
  }) => {
    const other = await serveFolders(folder);
    writeFiles(folder, {
      'frame.html': `${HEAD}<iframe src="classic.html" sandbox="allow-scripts" width="600" height="600"></iframe>`,
      'other.html': HEAD + pageWith('', other.url),
    });
    for (const [address, parent] of [
      [pathToFileURL(`${folder}/classic.html`).href, page],
      [`${url}frame.html`, page.frameLocator('iframe')],
      [`${url}other.html`, page],
    ] as const)
      await expectLanguage(await openCabinet(address, parent.locator('arcade-arkanoid')), 'ja');
    other.close();
    expect(faults.splice(0)).toEqual(
      ['js', 'ja.js'].map(
        (end) => `Request to another origin: ${other.url}games/arcade-arkanoid.${end}`,
      ),
    );
  });

  test("plays in English if the language's file is missing", async ({
    project: { folder, url },
    openCabinet,
    faults,
  }) => {
    rmSync(`${folder}/games/arcade-arkanoid.ja.js`);
    for (const address of [`${url}classic.html`, pathToFileURL(`${folder}/classic.html`).href]) {
      const game = await openCabinet(address, 'arcade-arkanoid');
      await expectLanguage(game, 'en');
      await game.button('Play').click();
      await game.advance(5);
      expect(faults.splice(0)).toEqual([expect.stringContaining('arcade-arkanoid.ja.js')]);
    }
  });
});
