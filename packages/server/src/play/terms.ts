import type { Rules } from '@lilypad-arcade/engine';
import { daysBefore, isRanked, planRun, utcDay } from '@lilypad-arcade/runs';
import type { Limits } from '../limits.js';
import { Refusal } from '../refusal.js';

/** Throws unless a browser would rank a run that starts like this. */
export function checkTerms(rules: Rules, options: object, seed: unknown, day?: string): void {
  // A daily plan would replace the record's level, so the options are judged as a normal run's.
  if (!isRanked(planRun(rules, { options }, { kind: 'normal' }).terms)) {
    throw new Refusal('unranked', 'This run has options of its own, so it is not ranked.');
  }
  if (day && seed !== planRun(rules, { options }, { kind: 'daily', day }).seed) {
    throw new Refusal('wrong-seed', `This run is not on the seed of ${day}.`);
  }
}

export function checkDay(day: string, nowMs: number, { lateDays }: Limits): void {
  // A device whose clock is ahead plays it early, and may post it again after midnight.
  if (day === daysBefore(-1, nowMs)) throw new Refusal('too-early', `${day} has not begun in UTC.`);
  if (day > utcDay(nowMs)) throw new Refusal('bad-day', `${day} has not begun in UTC.`);
  if (day < daysBefore(lateDays, nowMs)) {
    throw new Refusal('bad-day', `${day} is more than ${lateDays} days ago.`);
  }
}
