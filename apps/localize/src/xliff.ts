import { makeFormatter } from '@lit/localize-tools/lib/formatters/index.js';
import type { Message } from '@lit/localize-tools/lib/messages.js';
import type { Config } from '@lit/localize-tools/lib/types/config.js';
import type { Locale } from '@lit/localize-tools/lib/types/locale.js';

/** The translations in a language's file, if it has one yet. An error names the file. */
export function readXliff(config: Config, language: Locale): Message[] {
  try {
    const [bundle] = makeFormatter({ ...config, targetLocales: [language] }).readTranslations();
    // A copy of another language's file would otherwise be written over that language.
    if (bundle && bundle.locale !== language)
      throw new Error(`Its target-language is "${bundle.locale}", and must be "${language}".`);
    return bundle?.messages ?? [];
  } catch (cause) {
    throw new Error(`${language}.xlf: ${(cause as Error).message}`, { cause });
  }
}
