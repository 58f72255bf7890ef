import type { Project } from './project.js';

/** Stricter than what the cabinet reads, which would show ICU's `#` and skip its `=0`. */
const PLURAL = /\{(\d+), *plural,((?:\s*[a-z]+ *\{[^{}#\n]*\})+) *\}/g;
const FORM = /([a-z]+) *\{.*?\}/g;
const VALUE = /\{(?:\d+|\?)\}/g;
const CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** A line for each message or translation that would not show as it was meant to. */
export function faultsOf(project: Project): string[] {
  const { sourceLocale, targetLocales } = project.config;
  return [sourceLocale, ...targetLocales].flatMap((language) =>
    project.entriesIn(language).flatMap(({ id, english, translation }) => {
      const text = language === sourceLocale ? english : translation;
      const fault = text && faultOf(text, english);
      return fault ? [`${language}: "${english}" (${id}): ${fault}`] : [];
    }),
  );
}

/** Plurals are not compared: a language may add one that English lacks, or drop one. */
function faultOf(text: string, english: string): string | undefined {
  const rest = withoutSyntax(text);
  if (/,\s*plural\b/.test(rest) || bracesIn(rest) !== bracesIn(withoutSyntax(english)))
    return 'A plural is malformed. Write {0, plural, one {word} other {words}}, with only words in the forms.';

  const [values, wanted] = [valuesIn(text), valuesIn(english)];
  if (values.join() !== wanted.join())
    return `Its placeholders are ${listOf(values)}, but those of the source are ${listOf(wanted)}.`;

  for (const [, index, forms = ''] of text.matchAll(PLURAL)) {
    const names = [...forms.matchAll(FORM)].map(([, name = '']) => name);
    const unknown = names.find((name) => !CATEGORIES.includes(name));
    if (unknown) return `A plural has the form "${unknown}". The forms are ${listOf(CATEGORIES)}.`;
    if (new Set(names).size < names.length) return 'A plural has the same form twice.';
    if (!names.includes('other')) return 'A plural lacks the form "other".';
    if (!wanted.includes(`{${index}}`))
      return `A plural counts value ${index}, but the values are ${listOf(wanted)}.`;
  }
  return undefined;
}

function withoutSyntax(text: string): string {
  return text.replace(PLURAL, (plural) => (plural.match(VALUE) ? plural : '')).replace(VALUE, '');
}

function bracesIn(text: string): string {
  return text.replace(/[^{}]/g, '');
}

function valuesIn(text: string): string[] {
  return [...(text.match(VALUE) ?? [])].sort();
}

function listOf(items: readonly string[]): string {
  return items.join(', ') || 'none';
}
