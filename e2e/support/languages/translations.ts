import { Project } from '../../../apps/localize/src/project.js';

/** An id that was given, not made from the English, marks a second meaning. */
const MADE_ID = /^s[\da-f]{16}$/;

let project: Project | undefined;

/** A message as a language's XLIFF file has it, by its English. Both have `{0}` for the first value. */
export function translationOf(english: string, language: string) {
  const entries = (project ??= new Project()).entriesIn(language);
  const translation = entries.find(
    (entry) => entry.english === english && MADE_ID.test(entry.id),
  )?.translation;
  if (!translation) throw new Error(`translations/${language}.xlf has no target for "${english}".`);
  return translation;
}

/** The German of a message. It must differ from the English, or a test could not tell them apart. */
export function inGerman(english: string) {
  const translation = translationOf(english, 'de');
  if (translation === english) throw new Error(`"${english}" is the same in German.`);
  return translation;
}
