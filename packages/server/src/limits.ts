import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';

/** What a server takes. Each is a whole number above 0. */
export interface Limits {
  /** The size of a request's body. */
  bodyBytes: number;
  /** The length of a run. */
  ticks: number;
  /** How long a worker may take to play one record. */
  playMs: number;
  /** How many days after its day a daily run is still taken. */
  lateDays: number;
  /** Writes in progress at once. One address may have half. */
  queue: number;
  /** The size of their bodies together. One address may have half. */
  queueBytes: number;
  /** Reads from one address. */
  readsPerMinute: number;
  /** Writes from one address. */
  writesPerMinute: number;
  /** Writes with one key. */
  playerWritesPerMinute: number;
  /** The size of the bodies from one address. */
  bytesPerHour: number;
}

/** Room for a six-hour run, and for a class of 40 behind one address. */
export const DEFAULT_LIMITS: Readonly<Limits> = Object.freeze({
  bodyBytes: 10_000_000,
  ticks: 6 * 3600 * TICKS_PER_SECOND,
  playMs: 60_000,
  lateDays: 366,
  queue: 400,
  queueBytes: 500_000_000,
  readsPerMinute: 12_000,
  writesPerMinute: 2400,
  playerWritesPerMinute: 240,
  bytesPerHour: 1_000_000_000,
});

export function checkCount(name: string, value: number, min = 1): number {
  if (Number.isSafeInteger(value) && value >= min) return value;
  throw new RangeError(`"${name}" must be a whole number from ${min} up, not ${value}.`);
}

export function resolveLimits(given: Partial<Limits> = {}): Limits {
  const limits = { ...DEFAULT_LIMITS };
  for (const name of Object.keys(given) as (keyof Limits)[]) {
    if (!Object.hasOwn(limits, name)) {
      throw new RangeError(`"${name}" is not a limit; use ${Object.keys(limits).join(', ')}.`);
    }
    limits[name] = checkCount(name, given[name] ?? limits[name]);
  }
  return limits;
}
