import { createHash } from 'node:crypto';
import { hashText, type Rules, type Status } from '@lilypad-arcade/engine';

// A fingerprint tells what happened in a run, not how its record is spelt: a hash of the start, and
// then a mark for each change of score, lives or level. A run cut short has a prefix of the whole
// run's. Stored entries depend on every value here.

export const START_LENGTH = 12;
const MARK_BYTES = 3;
const MARK_LENGTH = 2 * MARK_BYTES;
const MAX_MARKS = 20_000;
const MARKS_WITH_STATE = new Set([1, 2, 4, 16, 64, 256, 1024, 4096, 16_384]);
/** So few marks may agree by chance, so they make a copy only where they are the whole run. */
const FEW_MARKS = 8;
/** A run is a copy if it earns this share of its points just as another did. */
const COPIED_SHARE = 0.9;

const STANDARD_SIZE = { width: 800, height: 600 };

const lengthOf = (marks: number): number => START_LENGTH + marks * MARK_LENGTH;
export const MAX_FINGERPRINT_LENGTH = lengthOf(MAX_MARKS);

export const startOf = (fingerprint: string): string => fingerprint.slice(0, START_LENGTH);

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
  readonly #rules: Rules;
  readonly #start: string;
  readonly #marks: number[] = [];
  readonly #scores: number[] = [];
  #last: Status | undefined;
  #hash = 0;
  #presses = 0;

  constructor(rules: Rules, mode: string, seed: number) {
    const hash = createHash('sha256').update(JSON.stringify([rules.id, rules.version, mode, seed]));
    this.#rules = rules;
    this.#start = hash.digest('hex').slice(0, START_LENGTH);
  }

  /** Call it with what is pressed in each tick. */
  addPresses(tick: number, pressed: readonly string[]): void {
    if (this.#marks.length >= FEW_MARKS) return;
    for (const action of pressed) this.#presses = mix(mix(this.#presses, tick), hashText(action));
  }

  /** Call it before the first tick, and after each. */
  addStatus(tick: number, status: Status, state: unknown): void {
    const last = (this.#last ??= { ...status });
    const { score, lives, level, outcome } = status;
    const same = score === last.score && lives === last.lives && level === last.level;
    if ((same && outcome === last.outcome) || this.#marks.length === MAX_MARKS) return;
    this.#last = { ...status };
    const count = this.#scores.push(score);
    this.#hash = mix(mix(mix(mix(this.#hash, tick), score), lives), level);
    // The state tells apart players who score alike. It is slow to hash, so few marks have it.
    if (MARKS_WITH_STATE.has(count) || outcome !== 'playing') {
      this.#hash = mix(this.#hash, this.#hashState(state));
    }
    // In a short run, one hazard often ends several players in the same place at the same tick.
    if (outcome !== 'playing' && count < FEW_MARKS) this.#hash = mix(this.#hash, this.#presses);
    this.#marks.push(this.#hash);
  }

  finish(score: number): Likeness {
    const bytes = Buffer.alloc(this.#marks.length * MARK_BYTES);
    for (const [index, mark] of this.#marks.entries()) {
      bytes.writeUIntBE(mark >>> 8, index * MARK_BYTES, MARK_BYTES);
    }
    const fingerprint = this.#start + bytes.toString('hex');
    const reached = this.#scores.findIndex((each) => each > 0 && each >= score * COPIED_SHARE);
    const marks = reached < 0 ? this.#marks.length : reached + 1;
    return {
      fingerprint,
      earning: fingerprint.slice(0, lengthOf(marks)),
      telling: fingerprint.slice(0, lengthOf(Math.max(marks, FEW_MARKS))),
    };
  }

  /** A world that fills its play area is hashed at one size, so that a copy cannot hide behind another. */
  #hashState(state: unknown): number {
    if (!this.#rules.resize) return hashJson(state);
    const copy = structuredClone(state);
    this.#rules.resize(copy, STANDARD_SIZE);
    return hashJson(copy);
  }
}

/** Numbers count to three decimals, which leaves out the rounding errors of a resize. */
function hashJson(value: unknown): number {
  if (typeof value === 'number') return Math.round(value * 1000) | 0;
  if (typeof value !== 'object' || value === null) return hashText(String(value));
  return Object.values(value).reduce<number>((hash, each) => mix(hash, hashJson(each)), 1);
}

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e37_79b1);
  return mixed ^ (mixed >>> 15);
}
