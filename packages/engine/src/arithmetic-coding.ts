import type { NumberReader, NumberWriter } from './command-format.js';
import { NumberModel } from './number-model.js';
import { RecordError } from './record.js';

// A record's numbers are arithmetic-coded, straight into digits that are safe in a link. Unlike
// deflate, this spends well under a bit on a number that was expected, and needs no last pass.

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const DIGIT_BITS = 6;
const WINDOW_DIGITS = 5;
const WINDOW_MASK = (1 << (WINDOW_DIGITS * DIGIT_BITS)) - 1;
const TOP_SHIFT = (WINDOW_DIGITS - 1) * DIGIT_BITS;

const shifted = (window: number, digit: number): number =>
  ((window << DIGIT_BITS) & WINDOW_MASK) | digit;

/** An interval that each bit narrows. A leading digit on which both ends agree is settled. */
abstract class Coder {
  protected low = 0;
  #high = WINDOW_MASK;
  readonly #models: NumberModel[] = [];

  protected codeNumber(value: number, field: number): number {
    this.#models[field] ??= new NumberModel(field, (bit, chance) => this.#codeBit(bit, chance));
    return this.#models[field].code(value);
  }

  #codeBit(given: boolean, chanceOfOne: number): boolean {
    const middle = this.low + Math.floor((this.#high - this.low) * chanceOfOne);
    const bit = this.choose(given, middle);
    if (bit) this.#high = middle;
    else this.low = middle + 1;
    while (this.low >> TOP_SHIFT === this.#high >> TOP_SHIFT) {
      this.settle(this.low >> TOP_SHIFT);
      this.low = shifted(this.low, 0);
      this.#high = shifted(this.#high, DIGITS.length - 1);
    }
    return bit;
  }

  protected abstract choose(given: boolean, middle: number): boolean;
  protected abstract settle(digit: number): void;
}

export class ArithmeticWriter extends Coder implements NumberWriter {
  count = 0;
  #settled = '';
  /** Values and fields in turn. They are coded only when the digits are wanted, as most never are. */
  readonly #waiting: number[] = [];

  /** The digits so far. Writing can go on afterwards. */
  get digits(): string {
    const waiting = this.#waiting.splice(0);
    for (let index = 0; index < waiting.length; index += 2) {
      this.codeNumber(waiting[index] as number, waiting[index + 1] as number);
    }
    // The high end's leading digit is at least this, and the reader fills up with zeros.
    return this.#settled + DIGITS.charAt((this.low >> TOP_SHIFT) + 1);
  }

  write(value: number, field: number): void {
    this.count++;
    this.#waiting.push(value, field);
  }

  protected choose(given: boolean): boolean {
    return given;
  }

  protected settle(digit: number): void {
    this.#settled += DIGITS.charAt(digit);
  }
}

export class ArithmeticReader extends Coder implements NumberReader {
  readonly #digits: string;
  #left: number;
  #position = 0;
  #window = 0;

  constructor(digits: string, count: number) {
    super();
    this.#digits = digits + DIGITS.charAt(0).repeat(WINDOW_DIGITS - 1);
    this.#left = count;
    while (this.#position < WINDOW_DIGITS) this.settle();
  }

  get done(): boolean {
    return this.#left <= 0;
  }

  read(field: number): number {
    this.#left--;
    return this.codeNumber(0, field);
  }

  error(fault: string): Error {
    return new RecordError('damaged', `This record ${fault}.`);
  }

  protected choose(_: boolean, middle: number): boolean {
    return this.#window <= middle;
  }

  protected settle(): void {
    const digit = DIGITS.indexOf(this.#digits[this.#position++] ?? ' ');
    if (digit < 0) throw this.error('is damaged');
    this.#window = shifted(this.#window, digit);
  }
}
