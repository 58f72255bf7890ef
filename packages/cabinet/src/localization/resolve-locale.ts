import { english, type Locale } from './locale.js';
import type { MessageSource } from './messages.js';

/**
 * The locale for the first of the wanted languages that there is. Plain English is ready at once, and
 * fetches nothing. If a language cannot be loaded, the answer is `undefined`.
 */
export function resolveLocale(
  wanted: readonly string[],
  sources: readonly MessageSource[],
): Locale | Promise<Locale | undefined> {
  const [first = ''] = wanted;
  const changesEnglish = sources.flatMap(Object.keys).some((tag) => /^en/i.test(tag));
  if (!changesEnglish && /^(en(-[a-z]{2})?)?$/i.test(first)) return english(first || 'en');
  return import('./load-locale.js')
    .then(({ loadLocale }) => loadLocale(wanted, sources))
    .catch((error: unknown) => {
      console.warn(error);
      return undefined;
    });
}
