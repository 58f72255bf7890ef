import { msUntilNextDay } from '@lilypad-arcade/runs';
import { formatDate, msg, str } from '../localize.js';

const MINUTE_MS = 60_000;

/** The UTC date of a daily challenge, such as `2027-03-14`, as the locale writes it. */
export function describeDay(day: string): string {
  const date = Date.parse(day);
  // A link may name a day that no calendar has.
  return Number.isNaN(date) ? day : formatDate(date, { dateStyle: 'medium', timeZone: 'UTC' });
}

/** How long it is until the next daily challenge, as in `5 h 12 min`. */
export function describeWait(): string {
  const minutes = Math.ceil(msUntilNextDay(Date.now()) / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  if (hours === 0) return msg(str`${minutes} min`);
  return minutes % 60 ? msg(str`${hours} h ${minutes % 60} min`) : msg(str`${hours} h`);
}

/** A streak of daily challenges, in words. */
export function describeStreak(days: number): string {
  return days > 0
    ? msg(str`${days}-{0, plural, one {day} other {day}} streak`, {
        desc: 'How many days in a row the daily challenge was played.',
      })
    : msg('No streak');
}

/** Calls back as each minute of the clock begins, and when a page that may have slept is shown. */
export function everyMinute(listener: () => void, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout>;
  function wait(): void {
    timer = setTimeout(
      () => {
        wait();
        listener();
      },
      MINUTE_MS - (Date.now() % MINUTE_MS),
    );
  }
  wait();
  document.addEventListener('visibilitychange', listener, { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
}
