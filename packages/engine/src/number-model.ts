import { isContinuous } from './command-format.js';

/** Writes `bit`, or ignores it and reads one, given the chance of a 1. It returns the real bit. */
export type BitCoder = (bit: boolean, chanceOfOne: number) => boolean;

/** No miss of a guess has more bits. */
const MAX_LENGTH = 34;
/** The lengths of the previous miss that are told apart. */
const HISTORIES = 8;
/** The leading digits of a miss, below this, have chances of their own. */
const PREFIXES = 8;
/** Counts are halved here, so that chances follow a change of habit. */
const MAX_COUNT = 255;

// Where each kind of question keeps its counts.
const LENGTHS = 2;
const DIGITS = LENGTHS + HISTORIES * MAX_LENGTH;
const QUESTIONS = DIGITS + PREFIXES * (MAX_LENGTH + 1);

/**
 * Spells one field's numbers as bits whose chances it learns: how far each is from a guess, as a
 * length in unary, the digits and a sign. Writing and reading share it, so they cannot disagree.
 */
export class NumberModel {
  readonly #continuous: boolean;
  readonly #coder: BitCoder;
  /** For each question, how often it was answered with 0 and with 1. */
  readonly #counts = new Uint8Array(2 * QUESTIONS);
  #last = 0;
  #slope = 0;
  /** Above 0 while following the slope has lately been the better guess. */
  #slopeLead = 0;
  #lastLength = 0;
  #lastSign = 0;

  constructor(field: number, coder: BitCoder) {
    this.#continuous = isContinuous(field);
    this.#coder = coder;
  }

  /** Writes a number, or ignores it and reads one. It returns the real number. */
  code(given: number): number {
    if (!this.#continuous) return this.#codeMiss(given);
    const guess = this.#last + (this.#slopeLead > 0 ? this.#slope : 0);
    const value = guess + this.#codeMiss(given - guess);
    const slope = value - this.#last;
    this.#slopeLead =
      0.95 * this.#slopeLead + Math.sign(Math.abs(slope) - Math.abs(slope - this.#slope));
    this.#slope = slope;
    this.#last = value;
    return value;
  }

  #codeMiss(miss: number): number {
    const given = Math.abs(miss) + 1;
    const lengths = LENGTHS + this.#lastLength * MAX_LENGTH;
    let length = 0;
    let weight = 1;
    while (length < MAX_LENGTH && this.#ask(lengths + length, given >= 2 * weight)) {
      length++;
      weight *= 2;
    }
    this.#lastLength = Math.min(length, HISTORIES - 1);

    let size = 1;
    while ((weight /= 2) >= 1) {
      const question = DIGITS + length * PREFIXES + (size < PREFIXES ? size : 0);
      size = 2 * size + Number(this.#ask(question, Math.floor(given / weight) % 2 === 1));
    }
    if (size === 1) return 0;
    this.#lastSign = Number(this.#ask(this.#lastSign, miss < 0));
    return this.#lastSign ? 1 - size : size - 1;
  }

  #ask(question: number, given: boolean): boolean {
    const counts = this.#counts;
    const zeros = counts[2 * question] as number;
    const ones = counts[2 * question + 1] as number;
    const bit = this.#coder(given, (ones + 0.25) / (zeros + ones + 0.5));
    const shift = Math.max(zeros, ones) === MAX_COUNT ? 1 : 0;
    counts[2 * question] = (zeros >> shift) + Number(!bit);
    counts[2 * question + 1] = (ones >> shift) + Number(bit);
    return bit;
  }
}
