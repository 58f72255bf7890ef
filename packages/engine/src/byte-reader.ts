import type { NumberReader } from './command-format.js';
import { SnapshotError } from './snapshot.js';

/** That of the fifth byte. No command needs a sixth. */
const MAX_WEIGHT = 128 * 128 * 128 * 128;

/** Reads back what a `ByteWriter` wrote. */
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
