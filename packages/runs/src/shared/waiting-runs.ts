import type { ArcadeStorage, OutboxEntry } from '@lilypad-arcade/storage';

/** Lends the stores that shared scores need, for one piece of work. */
export type WithSharedStorage = <Result>(
  work: (storage: Pick<ArcadeStorage, 'servers' | 'outbox'>) => Promise<Result>,
) => Promise<Result>;

export type WaitingRun = Omit<OutboxEntry, 'server'>;

/** One server's part of the outbox. Its steps keep their order, and none waits for the network. */
export class WaitingRuns {
  readonly #server: string;
  readonly #withStorage: WithSharedStorage;
  #latest: Promise<unknown> = Promise.resolve();

  constructor(server: string, withStorage: WithSharedStorage) {
    this.#server = server;
    this.#withStorage = withStorage;
  }

  /** Adds a run if the player has agreed, and says whether they have. */
  add(run: WaitingRun): Promise<boolean> {
    return this.#inOrder(async ({ servers, outbox }) => {
      const agreed = (await servers.get(this.#server))?.agreed ?? false;
      if (agreed) await outbox.add({ ...run, server: this.#server });
      return agreed;
    });
  }

  /** What may be sent now, and the key to send it with. There is nothing without the player's yes. */
  read(): Promise<{ key: string; runs: WaitingRun[] }> {
    return this.#inOrder(async ({ servers, outbox }) => {
      const { agreed = false, key = '' } = (await servers.get(this.#server)) ?? {};
      return { key, runs: agreed ? await outbox.list(this.#server) : [] };
    });
  }

  /** Stores the player's answer. Only a yes that stands keeps what is waiting. */
  answer(agreed: boolean): Promise<void> {
    return this.#inOrder(async ({ servers, outbox }) => {
      const server = this.#server;
      // Also before a new yes, in case a page closed between a no and its clearing.
      const stands = agreed && (await servers.get(server))?.agreed;
      if (!agreed) await servers.answer(server, false);
      if (!stands) for (const { id } of await outbox.list(server)) await outbox.delete(server, id);
      if (agreed) await servers.answer(server, true);
    });
  }

  /** Puts what `change` returns in each run's place. Returning nothing deletes the run. */
  edit(change: (run: WaitingRun) => WaitingRun | undefined): Promise<void> {
    return this.#inOrder(async ({ outbox }) => {
      const server = this.#server;
      for (const run of await outbox.list(server)) {
        const next = change(run);
        if (next && next !== run) await outbox.add({ ...next, server });
        if (next?.id !== run.id) await outbox.delete(server, run.id);
      }
    });
  }

  readonly #inOrder: WithSharedStorage = (work) => {
    const result = this.#latest.then(() => this.#withStorage(work));
    this.#latest = result.catch(() => {});
    return result;
  };
}
