import { activeLocale } from './locale.js';

/** Making a format takes far longer than using it, and a table has a date in every row. */
const DATE_FORMATS = new Map<string, Intl.DateTimeFormat>();

/** A share from 0 to 1, as a whole percentage. */
export function formatPercent(share: number): string {
  return share.toLocaleString(activeLocale().tag, { style: 'percent' });
}

/** A date or a time, as the locale writes it. */
export function formatDate(date: Date | number, options: Intl.DateTimeFormatOptions): string {
  const { tag } = activeLocale();
  // A format keeps the time zone in which it was made.
  const key = JSON.stringify([tag, options, new Date().getTimezoneOffset()]);
  const format = DATE_FORMATS.get(key) ?? new Intl.DateTimeFormat(tag, options);
  DATE_FORMATS.set(key, format);
  return format.format(date);
}

/** Items as the locale lists them: "A, B and C". */
export function formatList(items: readonly string[], options?: Intl.ListFormatOptions): string {
  return new Intl.ListFormat(activeLocale().tag, options).format(items);
}
