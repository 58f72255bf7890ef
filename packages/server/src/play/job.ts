import type { Likeness } from '../fingerprint.js';
import type { Limits } from '../limits.js';
import type { RefusalCode } from '../refusal.js';

/** What every thread that plays is told once. */
export interface JudgeSetup {
  modules: string[];
  limits: Limits;
}

export interface Job {
  /** Still as bytes, because hostile JSON is slow to parse. */
  body: Uint8Array;
  nowMs: number;
  /** A run that is longer or slower than this lane allows gets the verdict `overran`. */
  lane: { ticks: number; playMs: number };
}

/** What came out of playing a post. */
export interface PlayedRun extends Likeness {
  name: string;
  game: string;
  mode: string;
  day: string | undefined;
  score: number;
  level: number;
  recordJson: string;
}

export type Verdict =
  | { kind: 'played'; run: PlayedRun }
  | { kind: 'refused'; code: RefusalCode; message: string }
  | { kind: 'failed' | 'not-loaded'; error: unknown }
  | { kind: 'overran' };
