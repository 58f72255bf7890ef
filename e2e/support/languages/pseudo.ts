import { patternOf } from '../../../apps/localize/src/pattern.js';
import { Project } from '../../../apps/localize/src/project.js';

/** What a translation must leave as it is: values, and the frame of a plural. */
const SYNTAX = /(\{\d+(?:, *plural,)?|\b(?:one|other) *\{)/;

/** Two fifths longer, with an accent on every letter, so that bare letters are text that was left out. */
function lengthen(pattern: string) {
  return pattern
    .split(SYNTAX)
    .map((part, index) =>
      index % 2 ? part : part.replace(/[aeiouy]/gi, '$&$&').replace(/[a-z]/gi, '$&\u0301'),
    )
    .join('');
}

let module: string | undefined;

/** A locale module with every message of the source in the pseudo-language. */
export function pseudoModule() {
  return (module ??= `export const templates = ${JSON.stringify(
    Object.fromEntries(
      new Project().messages.map(({ name, contents }) => [name, lengthen(patternOf(contents))]),
    ),
  )}`);
}
