import { activeLocale, type Locale } from './locale.js';

/** A number as the locale writes it: 12,500 or 12.500. A number in a message gets this by itself. */
export function formatNumber(value: number, { tag }: Locale = activeLocale()): string {
  // Intl takes milliseconds to start, which a first frame that says "Round 1" need not spend.
  const plain = tag.startsWith('en') && Number.isInteger(value) && Math.abs(value) < 1000;
  return plain ? `${value}` : value.toLocaleString(tag);
}
