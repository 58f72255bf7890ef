import { createHash } from 'node:crypto';
import { hashText, type Status } from '@lilypad-arcade/engine';

// A fingerprint tells what happened in a run, not how its record is spelt: a hash of the start, and
// then a mark for each change of score, lives or level. A run cut short has a prefix of the whole
// run's. Stored entries depend on every value here.

export const START_LENGTH = 12;
const MARK_LENGTH = 5;
const MAX_MARKS = 20_000;
/** So few marks may agree by chance, so they make a copy only where they are the whole run. */
const FEW_MARKS = 8;
/** A run is a copy if it earns this share of its points just as another did. */
const COPIED_SHARE = 0.9;

const lengthOf = (marks: number): number => START_LENGTH + marks * MARK_LENGTH;
export const MAX_FINGERPRINT_LENGTH = lengthOf(MAX_MARKS);

/** As much of a fingerprint as is indexed. */
export const openingOf = (fingerprint: string): string => fingerprint.slice(0, lengthOf(FEW_MARKS));

export interface Likeness {
  fingerprint: string;
  /** The part of it in which nearly all the points were earned. */
  earning: string;
  /** The part of it that no other player's run may begin with. */
  telling: string;
}

export class Fingerprinter {
  readonly #start: string;
  readonly #marks: string[] = [];
  readonly #scores: number[] = [];
  #last: Status | undefined;
  #hash = 0;

  constructor(start: readonly unknown[]) {
    const hash = createHash('sha256').update(JSON.stringify(start));
    this.#start = hash.digest('hex').slice(0, START_LENGTH);
  }

  /** Call it before the first tick, and after each. */
  see(tick: number, status: Status, state: unknown): void {
    const last = (this.#last ??= { ...status });
    const { score, lives, level, outcome } = status;
    const same = score === last.score && lives === last.lives && level === last.level;
    if ((same && outcome === last.outcome) || this.#marks.length === MAX_MARKS) return;
    this.#last = { ...status };
    const count = this.#scores.push(score);
    // The state tells apart players who score alike. It is slow to hash, so ever fewer marks have it.
    const telltale = (count & (count - 1)) === 0 || outcome !== 'playing' ? state : null;
    this.#hash = hashText(JSON.stringify([this.#hash, tick, score, lives, level, telltale]));
    this.#marks.push(this.#hash.toString(36).padStart(MARK_LENGTH, '0').slice(-MARK_LENGTH));
  }

  finish(score: number): Likeness {
    const fingerprint = this.#start + this.#marks.join('');
    const reached = this.#scores.findIndex((each) => each > 0 && each >= score * COPIED_SHARE);
    const marks = reached < 0 ? this.#marks.length : reached + 1;
    return {
      fingerprint,
      earning: fingerprint.slice(0, lengthOf(marks)),
      telling: fingerprint.slice(0, lengthOf(Math.max(marks, FEW_MARKS))),
    };
  }
}
