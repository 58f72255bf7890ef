/** Who sent a request. */
export interface Sender {
  address: string;
  player: string;
}

/** Runs so many jobs at once. Addresses take turns, and so do the players behind each. */
export class FairQueue {
  readonly #waiting = new Map<string, Map<string, (() => void)[]>>();
  readonly #slots: number;
  #free: number;

  constructor(slots: number) {
    this.#free = this.#slots = slots;
  }

  get isIdle(): boolean {
    return this.#free === this.#slots;
  }

  async run<Result>(sender: Sender, job: () => Promise<Result>): Promise<Result> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((start) => this.#wait(sender, start));
    try {
      return await job();
    } finally {
      this.#passOn();
    }
  }

  #wait({ address, player }: Sender, start: () => void): void {
    const players = this.#waiting.get(address) ?? new Map<string, (() => void)[]>();
    players.set(player, [...(players.get(player) ?? []), start]);
    this.#waiting.set(address, players);
  }

  #passOn(): void {
    const [address, players] = takeFirst(this.#waiting) ?? [];
    const [player, starts] = (players && takeFirst(players)) ?? [];
    if (address === undefined || player === undefined || !players || !starts) {
      this.#free++;
      return;
    }
    starts.shift()?.();
    // A map keeps the order of insertion, so these go to the back.
    if (starts.length > 0) players.set(player, starts);
    if (players.size > 0) this.#waiting.set(address, players);
  }
}

function takeFirst<Value>(map: Map<string, Value>): [string, Value] | undefined {
  const [first] = map;
  if (first) map.delete(first[0]);
  return first;
}
