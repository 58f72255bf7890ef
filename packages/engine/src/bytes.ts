import type { NumberReader, NumberWriter } from './command-format.js';
import { SnapshotError } from './snapshot.js';

// A replay's numbers take seven bits a byte, lowest first; the top bit says that more follow.
// The sign is folded into the lowest bit, so that small negative numbers stay short.

/** That of the fifth byte. No command needs a sixth. */
const MAX_WEIGHT = 128 * 128 * 128 * 128;

export class ByteWriter implements NumberWriter {
  readonly bytes: number[] = [];

  write(value: number): void {
    let rest = value < 0 ? -2 * value - 1 : 2 * value;
    for (; rest > 127; rest = Math.floor(rest / 128)) this.bytes.push((rest % 128) + 128);
    this.bytes.push(rest);
  }
}

export class ByteReader implements NumberReader {
  readonly #bytes: readonly number[];
  #position = 0;

  constructor(bytes: readonly number[]) {
    this.#bytes = bytes;
  }

  get done(): boolean {
    return this.#position >= this.#bytes.length;
  }

  read(): number {
    let folded = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.#bytes[this.#position++];
      if (byte === undefined) throw this.error('is cut off');
      if (weight > MAX_WEIGHT) throw this.error('is damaged');
      folded += (byte % 128) * weight;
      if (byte < 128) return folded % 2 === 0 ? folded / 2 : -(folded + 1) / 2;
    }
  }

  error(fault: string): Error {
    return new SnapshotError(`This replay ${fault}.`);
  }
}
