import { Project } from '../../../apps/localize/src/project.js';

let project: Project | undefined;

/** A message as a language's XLIFF file has it, by its English. Both have `{0}` for the first value. */
export function translationOf(english: string, language: string) {
  const entries = (project ??= new Project()).entriesIn(language);
  const translation = entries.find((entry) => entry.english === english)?.translation;
  if (!translation) throw new Error(`translations/${language}.xlf has no target for "${english}".`);
  return translation;
}
