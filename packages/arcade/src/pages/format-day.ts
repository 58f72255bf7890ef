import { formatDate } from '@lilypad-arcade/cabinet/localize';

/** The day of a daily challenge, as the locale writes it. A backup may name one that no calendar has. */
export function formatDay(day: string): string {
  const time = Date.parse(day);
  return Number.isNaN(time) ? day : formatDate(time, { dateStyle: 'medium', timeZone: 'UTC' });
}
