import { utcDay, type TableVariant } from './terms.js';

const DAY_MS = 86_400_000;

/** The reverse of `scoreTable`. Any other text is the name of a mode. */
export function parseScoreTable(table: string): TableVariant & { mode: string } {
  const [, mode = table, day, slowed] =
    /^(.*?)(?::daily:(\d{4}-\d\d-\d\d))?(:slowed)?$/.exec(table) ?? [];
  return { mode, day, slowed: slowed !== undefined };
}

/** The days that have one of these tables, each once and the latest first. */
export function playedDays(tables: readonly string[]): string[] {
  return [...new Set(tables.flatMap((table) => parseScoreTable(table).day ?? []))].sort().reverse();
}

/** The day of the challenge that came so many before the current one. */
export function daysBefore(days: number, nowMs: number): string {
  return utcDay(nowMs - days * DAY_MS);
}

/** How many days in a row have been played. A day that is still open does not break the row. */
export function dailyStreak(days: readonly string[], nowMs: number): number {
  const played = new Set(days);
  const first = played.has(utcDay(nowMs)) ? 0 : 1;
  let streak = 0;
  while (played.has(daysBefore(first + streak, nowMs))) streak++;
  return streak;
}

/** The time until the next daily challenge starts. */
export function msUntilNextDay(nowMs: number): number {
  return DAY_MS - (nowMs % DAY_MS);
}
