import type { MsgOptions } from '@lit/localize';
import { formatNumber } from './format-number.js';
import { activeLocale, english, type Locale, type Message } from './locale.js';

/** By this mark, `lit-localize extract` finds the calls of a function. */
interface Extracted {
  _LIT_LOCALIZE_MSG_?: never;
}

/** ICU's syntax, as in `{0, plural, one {brick} other {bricks}}`, where 0 is the index of a value. */
const PLURAL = /\{(\d+), *plural,((?:[^{}]+\{[^{}]*\})+) *\}/g;
const PLACEHOLDER = /\{(\d+)\}/;

/** A message, in the language that is being rendered. Call it where the text is used, and keep no result. */
export const msg: ((message: Message, options?: MsgOptions) => string) & Extracted = (
  message,
  options,
) => partsOf(activeLocale(), message, options).join('');

/** As `msg`, for a message with a Lit template among its values, such as a link. Render the list. */
export const richMsg: ((message: Message, options?: MsgOptions) => unknown[]) & Extracted = (
  message,
  options,
) => partsOf(activeLocale(), message, options);

/** Marks a message for extraction and leaves it English, for a table or a state. Show it with `translate`. */
export const defineMessage: (<Words extends Message>(
  message: Words,
  options?: Pick<MsgOptions, 'desc'>,
) => Words) &
  Extracted = (message) => message;

/** As `msg`, for a message that `defineMessage` has marked elsewhere. */
export const translate: (message: Message) => string = msg;

/** A message in English, for an exception or a terminal. */
export function inEnglish(message: Message): string {
  return partsOf(english(), message).join('');
}

function partsOf(locale: Locale, message: Message, options?: MsgOptions): unknown[] {
  if (typeof message === 'string') return [locale.lookUp(message, options)];
  const { values } = message;
  // The values go in last, so that a player's own text is never read as syntax.
  return locale
    .lookUp({ ...message, values: values.map((_, index) => `{${index}}`) }, options)
    .replace(PLURAL, (_, index: number, forms: string) => {
      const form = (name: string): string | undefined =>
        new RegExp(`${name} *{(.*?)}`).exec(forms)?.[1];
      const category = new Intl.PluralRules(locale.tag).select(values[index] as number);
      return form(category) ?? form('other') ?? '';
    })
    .split(PLACEHOLDER)
    .map((part, place) => (place % 2 ? show(locale, values[Number(part)]) : part));
}

function show(locale: Locale, value: unknown): unknown {
  if (typeof value === 'number') return formatNumber(value, locale);
  // Isolated, so that a name in another script does not reorder the sentence around it.
  if (typeof value === 'string') return locale.dir === 'rtl' ? `\u2068${value}\u2069` : value;
  return (value as { strTag?: true } | undefined)?.strTag
    ? partsOf(locale, value as Message).join('')
    : value;
}
