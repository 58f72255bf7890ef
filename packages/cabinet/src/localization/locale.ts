import type { MsgOptions, StrResult } from '@lit/localize';
import { defaultMsg } from '@lit/localize/internal/default-msg.js';

/** Words in English: a plain string, or a `str` template with its values. */
export type Message = string | StrResult;

/** A language, with its translations loaded. */
export interface Locale {
  /** The language that is shown, as a tag such as `de-CH`. Numbers and dates follow it. */
  readonly tag: string;
  readonly dir: 'ltr' | 'rtl';
  /** The same for two locales that give the same words. */
  readonly key: string;
  /** The translation of a message, or else its English. */
  lookUp(message: Message, options?: MsgOptions): string;
}

/** The locale of the source text, for any kind of English. */
export function english(tag = 'en'): Locale {
  return { tag, dir: 'ltr', key: tag, lookUp: defaultMsg };
}

let active = english();

/** The locale in which `msg` answers. */
export function activeLocale(): Locale {
  return active;
}

/** Makes `msg` answer in a locale, from now on. An element does this before it renders or draws. */
export function useLocale(locale: Locale): void {
  active = locale;
}
