import type { NumberWriter } from './command-format.js';

// A replay's numbers take seven bits a byte, lowest first; the top bit says that more follow.
// The sign is folded into the lowest bit, so that small negative numbers stay short.

export class ByteWriter implements NumberWriter {
  readonly bytes: number[] = [];

  write(value: number): void {
    let rest = value < 0 ? -2 * value - 1 : 2 * value;
    for (; rest > 127; rest = Math.floor(rest / 128)) this.bytes.push((rest % 128) + 128);
    this.bytes.push(rest);
  }
}
