// Brings translations/*.xlf up to date with the source, and writes each package's locale modules from them.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { localeModules } from './modules.js';
import { Project } from './project.js';

const project = new Project();
project.assertTranslationsAreValid();
await project.writeInterchangeFiles();
for (const [path, text] of localeModules(project)) {
  const file = project.config.resolve(path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

const { messages } = project.extractSourceMessages();
const { translations } = project.readTranslationsSync();
for (const locale of project.config.targetLocales) {
  const done = new Set(translations.get(locale)?.map(({ name }) => name));
  const missing = messages.filter(({ name }) => !done.has(name));
  console.log(`${locale}: ${missing.length} of ${messages.length} messages lack a translation`);
}
