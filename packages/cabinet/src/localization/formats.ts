import { activeLocale, type Locale } from './locale.js';

/** A number as the locale writes it: 12,500 or 12.500. A number in a message gets this by itself. */
export function formatNumber(value: number, { tag }: Locale = activeLocale()): string {
  // Intl takes milliseconds to start, which a first frame that says "Round 1" need not spend.
  const plain = tag.startsWith('en') && Number.isInteger(value) && Math.abs(value) < 1000;
  return plain ? `${value}` : value.toLocaleString(tag);
}

/** A share from 0 to 1, as a whole percentage. */
export function formatPercent(share: number): string {
  return share.toLocaleString(activeLocale().tag, { style: 'percent' });
}

/** A date or a time, as the locale writes it. */
export function formatDate(date: Date | number, options: Intl.DateTimeFormatOptions): string {
  return new Intl.DateTimeFormat(activeLocale().tag, options).format(date);
}

/** Items as the locale lists them: "A, B and C". */
export function formatList(items: readonly string[], options?: Intl.ListFormatOptions): string {
  return new Intl.ListFormat(activeLocale().tag, options).format(items);
}
