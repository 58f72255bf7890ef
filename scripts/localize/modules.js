const HEADER = '// Written by `pnpm localize` from the files in translations/. Edit those.\n';

/** The text of each package's locale modules, by path. A package gets only the messages that it shows. */
export function localeModules(project) {
  const { targetLocales, output } = project.config;
  const { translations } = project.readTranslationsSync();
  const modules = new Map();
  for (const name of project.packages) {
    const folder = `${name}/${output.outputDir}`;
    const sources = new Map(project.messagesOf(name).map((message) => [message.name, message]));
    modules.set(`${folder}/index.ts`, indexModule(targetLocales));
    for (const locale of targetLocales) {
      const lines = (translations.get(locale) ?? [])
        .filter(({ name: id }) => sources.has(id))
        .map(({ name: id, contents }) => [id, patternOf(contents, sources.get(id).contents)])
        .map((entry) => `  ${entry.map((text) => JSON.stringify(text)).join(': ')},\n`);
      modules.set(
        `${folder}/${locale}.ts`,
        `${HEADER}export const templates: Record<string, string> = {\n${lines.join('')}};\n`,
      );
    }
  }
  return modules;
}

function indexModule(locales) {
  const loaders = locales.map((locale) => `  '${locale}': () => import('./${locale}.js'),\n`);
  const type = 'Record<string, () => Promise<{ templates: Record<string, string> }>>';
  return `${HEADER}export const messages: ${type} = {\n${loaders.join('')}};\n`;
}

/** A message or its translation as text, with `{0}` for the first value of the source. */
export function patternOf(contents, source = contents) {
  let next = 0;
  const placeholders = new Map(
    source
      .filter((part) => typeof part !== 'string')
      .map(({ index, untranslatable }) => [
        index,
        // Values with only space between them are one placeholder.
        untranslatable.replace(/\$\{.*?\}(?=\s*(?:\$\{|$))/gs, () => `{${next++}}`),
      ]),
  );
  return contents
    .map((part) => (typeof part === 'string' ? part : placeholders.get(part.index)))
    .join('');
}
