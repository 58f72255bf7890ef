/** A stretch of time, in ticks. */
export interface Span {
  from: number;
  to: number;
}

/** What a player learns of a lane by watching its gauge fill and empty. */
export class Rhythm {
  #full: boolean | undefined;
  /** The ticks of the last three changes, which span one beat. */
  #changes: number[] = [];

  watch(full: boolean, tick: number): void {
    // A change happened at some time since the last look.
    if (this.#full === !full) this.#changes = [...this.#changes.slice(-2), tick - 0.5];
    this.#full = full;
  }

  /** The first gap that is expected to end after a tick. There is none until a beat has been seen. */
  gapAfter(tick: number): Span | undefined {
    const [first, second, third] = this.#changes;
    if (first === undefined || second === undefined || third === undefined) return undefined;
    const [from, to] = this.#full ? [second, third] : [first, second];
    const beat = third - first;
    const shift = (Math.floor((tick - to) / beat) + 1) * beat;
    return { from: from + shift, to: to + shift };
  }
}
