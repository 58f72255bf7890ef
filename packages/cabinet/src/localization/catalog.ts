import type { MsgOptions } from '@lit/localize';
import { defaultMsg } from '@lit/localize/internal/default-msg.js';
import { generateMsgId } from '@lit/localize/internal/id-generation.js';
import type { Locale, Message } from './locale.js';
import type { Catalog } from './messages.js';

/** Translations with `{0}` for the first value, by a message's id or by its English. */
export type Patterns = ReadonlyMap<string, string>;

/** Reads a catalog. What is no translation is left out with a warning, so that the rest still shows. */
export function patternsOf(catalog: Catalog | undefined): Patterns {
  const entries = typeof catalog?.templates === 'object' ? catalog.templates : catalog;
  const patterns = new Map<string, string>();
  for (const [key, value] of Object.entries(entries ?? {})) {
    const pattern = patternOf(value);
    if (pattern) patterns.set(key, pattern);
    else console.warn(`The translation of "${key}" must be a string that is not empty.`);
  }
  return patterns;
}

/** The translation in the first of the catalogs that has one, or else the English. */
export function lookUp(
  catalogs: readonly Patterns[],
  dir: Locale['dir'],
  message: Message,
  options?: MsgOptions,
): string {
  const english = defaultMsg(message as string);
  const id =
    options?.id ?? generateMsgId(typeof message === 'string' ? message : message.strings, false);
  for (const patterns of catalogs) {
    const pattern = patterns.get(id) ?? patterns.get(english);
    if (pattern) return pattern;
  }
  // Isolated, or right-to-left text around a sentence would put its full stop first.
  return dir === 'rtl' && /[.!?…]$/.test(english) ? `\u2066${english}\u2069` : english;
}

function patternOf(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  // `lit-localize build` writes a `str` template, whose values are the indices of the source's.
  const template = value as Exclude<Message, string> | undefined;
  if (!template?.strTag) return undefined;
  return defaultMsg({ ...template, values: template.values.map((index) => `{${Number(index)}}`) });
}
