import { msUntilNextDay } from '@lilypad-arcade/runs';

const MINUTE_MS = 60_000;

/** How long it is until the next daily challenge, as in `5 h 12 min`. */
export function describeWait(): string {
  const minutes = Math.ceil(msUntilNextDay(Date.now()) / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  return [hours && `${hours} h`, minutes % 60 && `${minutes % 60} min`].filter(Boolean).join(' ');
}

/** A streak of daily challenges, in words. */
export function describeStreak(days: number): string {
  return days > 0 ? `${days}-day streak` : 'No streak';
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
