import { relative, sep } from 'node:path';
import type { Entry, Project } from './project.js';

const HEADER = '// Written by `pnpm localize` from the files in translations/. Edit those.\n';

/** The text of the locale modules, by folder and name. A package gets only the messages that it shows. */
export function localeModules(project: Project): Map<string, Record<string, string>> {
  const languages = project.config.targetLocales;
  const modules = new Map<string, Record<string, string>>();
  for (const [folder, ids] of idsByFolder(project)) {
    const files: Record<string, string> = { 'index.ts': indexModule(languages) };
    for (const language of languages)
      files[`${language}.ts`] = localeModule(
        project.entriesIn(language).filter(({ id }) => ids.has(id)),
      );
    modules.set(folder, files);
  }
  return modules;
}

/** A package lies two folders deep, as `packages/cabinet` and `apps/portal` do. */
function idsByFolder({ uses, config }: Project): Map<string, Set<string>> {
  const folders = new Map<string, Set<string>>();
  for (const { name, file } of uses) {
    const inPackage = relative(config.baseDir, file.fileName).split(sep).slice(0, 2).join('/');
    const folder = config.resolve(`${inPackage}/src/locales`);
    folders.set(folder, (folders.get(folder) ?? new Set<string>()).add(name));
  }
  return folders;
}

function indexModule(languages: readonly string[]): string {
  const loaders = languages.map((tag) => `  '${tag}': () => import('./${tag}.js'),\n`);
  const type = 'Record<string, () => Promise<{ templates: Record<string, string> }>>';
  return `${HEADER}export const messages: ${type} = {\n${loaders.join('')}};\n`;
}

function localeModule(entries: readonly Entry[]): string {
  const lines = entries.flatMap(({ id, translation }) =>
    translation ? [`  ${JSON.stringify(id)}: ${JSON.stringify(translation)},\n`] : [],
  );
  return `${HEADER}export const templates: Record<string, string> = {\n${lines.join('')}};\n`;
}
