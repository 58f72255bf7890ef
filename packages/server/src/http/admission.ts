import type { Context } from 'hono';
import type { Limits } from '../limits.js';
import type { Sender } from '../play/fair-queue.js';
import { Refusal } from '../refusal.js';
import { readBody } from './body.js';
import { createRate, type Rate } from './rates.js';

/** Something of which there is so much, and of which one address may hold half. */
class Quota {
  readonly #size: number;
  readonly #held = new Map<string, number>();
  #total = 0;

  constructor(size: number) {
    this.#size = size;
  }

  take(address: string, amount: number): void {
    const held = (this.#held.get(address) ?? 0) + amount;
    if (this.#total + amount > this.#size || held > Math.ceil(this.#size / 2)) {
      throw new Refusal('busy', 'Too many posts are waiting. Try again shortly.');
    }
    this.#held.set(address, held);
    this.#total += amount;
  }

  release(address: string, amount: number): void {
    const held = (this.#held.get(address) ?? 0) - amount;
    if (held > 0) this.#held.set(address, held);
    else this.#held.delete(address);
    this.#total -= amount;
  }
}

/** Lets writes in as far as the limits allow, and so bounds the memory that their bodies take. */
export class Admission {
  readonly #places: Quota;
  readonly #bytes: Quota;
  readonly #addressRate: Rate;
  readonly #playerRate: Rate;
  readonly #byteRate: Rate;

  constructor(limits: Limits) {
    this.#places = new Quota(limits.queue);
    this.#bytes = new Quota(limits.queueBytes);
    this.#addressRate = createRate(limits.writesPerMinute, 'minute', 'writes from an address');
    this.#playerRate = createRate(limits.playerWritesPerMinute, 'minute', 'writes by a player');
    this.#byteRate = createRate(limits.bytesPerHour, 'hour', 'bytes from an address');
  }

  /** Reads the request's body, and holds a place for it until `work` is done. */
  async admit<Result>(
    context: Context,
    { address, player }: Sender,
    maxBytes: number,
    work: (body: Uint8Array) => Promise<Result>,
  ): Promise<Result> {
    // The player's first, so that one who floods does not use up what the class shares.
    await this.#playerRate(`${address} ${player}`);
    await this.#addressRate(address);
    this.#places.take(address, 1);
    let held = 0;
    try {
      const body = await readBody(context, (bytes) => {
        if (held + bytes > maxBytes) {
          throw new Refusal('too-large', `The body may have up to ${maxBytes} bytes.`);
        }
        this.#bytes.take(address, bytes);
        held += bytes;
      });
      if (held > 0) await this.#byteRate(address, held);
      return await work(body);
    } finally {
      this.#places.release(address, 1);
      this.#bytes.release(address, held);
    }
  }
}
