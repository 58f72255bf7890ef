import { patternOf } from '../../../scripts/localize/modules.js';
import { Project } from '../../../scripts/localize/project.js';

let german: Map<string, string> | undefined;

function readGerman() {
  const project = new Project();
  const { messages } = project.extractSourceMessages();
  const sources = new Map(messages.map(({ name, contents }) => [name, contents]));
  const targets = project.readTranslationsSync().translations.get('de') ?? [];
  return new Map<string, string>(
    targets.map(({ name, contents }) => [
      patternOf(sources.get(name)),
      patternOf(contents, sources.get(name)),
    ]),
  );
}

/** What translations/de.xlf has for an English message. It must differ, or a test could not tell them apart. */
export function inGerman(english: string) {
  const translation = (german ??= readGerman()).get(english);
  if (!translation || translation === english) throw new Error(`"${english}" has no German.`);
  return translation;
}
