import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { apiReference, DOCUMENTED, exportsOf } from './support/api-reference.js';
import { codeBlocks, PACKAGES, read } from './support/packages.js';
import { ROOT } from './support/site.js';

const filesIn = (folder: string) =>
  readdirSync(`${ROOT}${folder}`, { recursive: true, encoding: 'utf8' }).map(
    (name) => `${folder}/${name}`,
  );
const sourcesIn = (folder: string) =>
  filesIn(folder).filter((path) => /(?<!\.test|\.fixture)\.ts$/.test(path));

test('the API reference is up to date', () => {
  expect(apiReference()).toMatchSnapshot('api.md');
});

for (const { folder, specifier, declarations } of DOCUMENTED) {
  test(`the exports of ${specifier} are real, explained and used`, async () => {
    const declared = exportsOf(declarations);
    const values = declared.filter(({ isValue }) => isValue).map(({ name }) => name);
    expect(values.toSorted()).toEqual(Object.keys(await import(specifier)).sort());
    expect(declared.filter(({ summary }) => !summary).map(({ name }) => name)).toEqual([]);

    const users = [
      ...PACKAGES.filter((other) => other !== folder).map((other) => `packages/${other}/src`),
      'apps/balance/src',
      'apps/portal/src',
      'apps/portal/cli',
      'apps/snake/src',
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
