import { SnapshotError } from './snapshot.js';

// Whole numbers take seven bits a byte, lowest first; the top bit says that more follow.
// The sign is folded into the lowest bit, so that small negative numbers stay short.

/** That of the fifth byte. No command needs a sixth. */
const LARGEST_WEIGHT = 128 * 128 * 128 * 128;

/** A growing list of whole numbers, most of which take one byte. */
export class NumberWriter {
  #bytes = new Uint8Array(256);
  #length = 0;

  write(value: number): void {
    let rest = value < 0 ? -2 * value - 1 : 2 * value;
    for (; rest > 127; rest = Math.floor(rest / 128)) this.#push((rest % 128) + 128);
    this.#push(rest);
  }

  toBytes(): number[] {
    return Array.from(this.#bytes.subarray(0, this.#length));
  }

  #push(byte: number): void {
    if (this.#length === this.#bytes.length) {
      const grown = new Uint8Array(this.#length * 2);
      grown.set(this.#bytes);
      this.#bytes = grown;
    }
    this.#bytes[this.#length++] = byte;
  }
}

/** Reads back what a `NumberWriter` wrote. */
export class NumberReader {
  readonly #bytes: readonly number[];
  #position = 0;

  constructor(bytes: readonly number[]) {
    this.#bytes = bytes;
  }

  get done(): boolean {
    return this.#position >= this.#bytes.length;
  }

  fork(): NumberReader {
    const fork = new NumberReader(this.#bytes);
    fork.#position = this.#position;
    return fork;
  }

  /** Reads a number that cannot be negative. */
  readCount(): number {
    const count = this.read();
    if (count < 0) throw new SnapshotError('This replay is damaged.');
    return count;
  }

  read(): number {
    let folded = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.#bytes[this.#position++];
      if (byte === undefined) throw new SnapshotError('This replay is cut off.');
      if (weight > LARGEST_WEIGHT) throw new SnapshotError('This replay is damaged.');
      folded += (byte % 128) * weight;
      if (byte < 128) return folded % 2 === 0 ? folded / 2 : -(folded + 1) / 2;
    }
  }
}
