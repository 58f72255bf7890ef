import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { faultsOf } from './faults.js';
import { localeModules } from './modules.js';
import { Project } from './project.js';

const project = new Project();
const filesIn = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

test.each(project.config.targetLocales)('every message is translated into %s', (language) => {
  expect(project.messages.length).toBeGreaterThan(0);
  expect(project.untranslatedIn(language)).toEqual([]);
});

test('no message or translation is at fault', () => {
  expect(faultsOf(project)).toEqual([]);
});

test('the XLIFF files are up to date with the source', async () => {
  const folder = project.config.resolve('translations');
  const copy = mkdtempSync(join(tmpdir(), 'translations-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync(folder, copy, { recursive: true });
  await project.writeInterchangeFiles(copy);
  expect(filesIn(folder), 'Run `pnpm localize`').toEqual(filesIn(copy));
});

test('the locale modules are up to date with the XLIFF files', () => {
  const modules = localeModules(project);
  expect(modules.size).toBeGreaterThan(0);
  for (const [folder, files] of modules)
    expect(filesIn(folder), 'Run `pnpm localize`').toEqual(files);
});
