import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { Library } from './support/api/library.js';
import { apiReference } from './support/api/reference.js';
import { codeBlocks, ENTRY_POINTS, PACKAGES, read } from './support/packages.js';
import { ROOT } from './support/site.js';

/** The files under a folder, apart from what is installed, built or left by a tool. */
const filesIn = (folder: string): string[] =>
  readdirSync(`${ROOT}${folder}`, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (!entry.isDirectory()) return path;
    return /^(node_modules$|dist\b|test-results$|\.)/.test(entry.name) ? [] : filesIn(path);
  });
const sourcesIn = (folder: string) =>
  filesIn(folder).filter((path) => /(?<!\.test|\.fixture)\.tsx?$/.test(path));

const library = new Library(ENTRY_POINTS);

test('the API reference is up to date', async () => {
  const pages = await apiReference(library, ROOT);
  for (const [path, text] of pages) expect.soft(text).toMatchSnapshot(path.split('/'));
  const stale = filesIn('docs/api').filter((path) => !pages.has(path.slice('docs/'.length)));
  expect(stale, 'Delete the pages of packages that are gone').toEqual([]);
});

for (const { folder, specifier, declarations, code } of ENTRY_POINTS) {
  test(`the exports of ${specifier} are real, explained and used`, async () => {
    const declared = library.exportsOf(declarations);
    const values = declared.filter(({ isValue }) => isValue).map(({ name }) => name);
    const real = code ? await import(pathToFileURL(code).href) : {};
    expect(values.toSorted()).toEqual(Object.keys(real).sort());
    const unexplained = declared.filter(({ declaration }) => declaration?.comment === '');
    expect(unexplained.map(({ name }) => name)).toEqual([]);

    const users = [
      ...PACKAGES.filter((other) => other !== folder).map((other) => `packages/${other}`),
      'apps',
      ...(folder === 'playwright' ? ['e2e'] : []),
    ].flatMap(sourcesIn);
    const uses = [...users, `packages/${folder}/README.md`].map(read).join('\n');
    expect(values.filter((name) => !new RegExp(`\\b${name}\\b`).test(uses))).toEqual([]);
  });
}

test('the tutorial shows exactly the files of the Snake app', () => {
  const shown = codeBlocks('docs/tutorial.md').filter(({ file }) => file);
  const files = ['apps/snake/index.html', ...filesIn('apps/snake/src')];
  expect(Object.fromEntries(shown.map(({ file, code }) => [`apps/snake/${file}`, code]))).toEqual(
    Object.fromEntries(files.map((path) => [path, read(path)])),
  );
});

test('every part and custom property of the cabinet is documented', () => {
  const source = sourcesIn('packages/cabinet/src').map(read).join('\n');
  const names = [...source.matchAll(/part="([\w-]+)"|(--arcade-[\w-]+)/g)].map(
    (match) => match[1] ?? match[2],
  );
  expect(names).toContain('canvas');
  expect(names.filter((name) => !read('docs/embedding.md').includes(`\`${name}\``))).toEqual([]);
});

test('every link in the docs leads to a file', () => {
  const pages = [
    'README.md',
    'CONTRIBUTING.md',
    ...filesIn('docs').filter((path) => path.endsWith('.md')),
  ];
  const targets = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\(([^)#:]+)[)#]/g)].map(([, link]) =>
      join(ROOT, dirname(page), link),
    ),
  );
  expect(targets.length).toBeGreaterThan(0);
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});

test("CI runs the README's test command, and neither of its commands stops to ask", () => {
  const [start, check] = codeBlocks('README.md')[0].code.replaceAll(/ +#.*/g, '').split('\n');
  expect(read('.ci/run').split('\n')).toContain(check);
  expect(start).toBe(check.replace(/test$/, 'start'));
  // Without this, npx refuses to fetch pnpm wherever it may not prompt.
  expect(check).toMatch(/^npx --yes /);
});
