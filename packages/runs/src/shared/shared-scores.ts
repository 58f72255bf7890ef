import type { ServerAnswer } from '@lilypad-arcade/storage';
import type { EnteredRun } from '../persistence.js';
import { UNNAMED } from '../player-name.js';
import { canChallenge } from '../ranking.js';
import { sameJson } from '../same-json.js';
import type { PostResult, SharedTable } from './answers.js';
import type { ScoreClient, TableQuery } from './score-client.js';
import { renaming, Sender } from './sender.js';
import { ScoreServerError } from './server-error.js';
import { WaitingRuns, type WaitingRun, type WithSharedStorage } from './waiting-runs.js';

/** How far a run has come on its way to a server. An `unsaved` one could not be put in the outbox. */
export type Delivery =
  | { state: 'sending' | 'waiting' | 'unsaved' }
  | { state: 'posted'; result: PostResult }
  | { state: 'refused'; error: ScoreServerError };

/** What sharing scores with one server needs. */
export interface SharedScoresSetup {
  client: ScoreClient;
  /** Lends a connection to the storage, as `withStorage` does. */
  withStorage: WithSharedStorage;
}

/** A run that was offered here. It has no `delivery` once it has left the outbox unheard of. */
interface Followed {
  run: WaitingRun;
  delivery: Delivery | undefined;
  stored: boolean;
}

/** Enough for the last run of each cabinet in a page. */
const MAX_FOLLOWED = 20;

/** Whether a run may enter a shared table: it is ranked, was never slowed, and has a record. */
export function isShareable({ terms, record }: EnteredRun): boolean {
  return canChallenge(terms) && record !== undefined;
}

/** A player's dealings with one server: their answer, the runs on their way, and their entries. */
export class SharedScores {
  /** For the requests that need no key. */
  readonly client: ScoreClient;
  /** The player's answer. It is `unknown` until storage has been read. */
  consent: 'unknown' | 'unasked' | 'yes' | 'no' = 'unknown';
  /** Whether the server has tables. It is taken to have them until it says otherwise. */
  available = true;
  /** How many runs the last attempt left in the outbox. */
  waitingCount = 0;
  /** The latest run that the server refused, until it is dismissed. */
  refusal: { id: string; error: ScoreServerError } | undefined;

  readonly #withStorage: WithSharedStorage;
  readonly #waiting: WaitingRuns;
  readonly #sender: Sender;
  readonly #listeners = new Set<() => void>();
  /** The latest runs that were offered here, by id. */
  readonly #latest = new Map<string, Followed>();
  #channel: BroadcastChannel | undefined;

  constructor({ client, withStorage }: SharedScoresSetup) {
    this.client = client;
    this.#withStorage = withStorage;
    this.#waiting = new WaitingRuns(client.address, withStorage);
    this.#sender = new Sender({
      client,
      waiting: this.#waiting,
      onPosted: ({ id }, result) => {
        if (this.refusal?.id === id) this.refusal = undefined;
        this.#setDelivery(id, { state: 'posted', result });
        this.#channel?.postMessage([id, result]);
      },
      onRefused: ({ id }, error) => {
        this.refusal = { id, error };
        this.#setDelivery(id, { state: 'refused', error });
      },
      onAttempted: (ids) => this.#afterAttempt(ids),
    });
  }

  /** Calls back when anything that can be read here may have changed, until `signal` aborts. */
  subscribe(listener: () => void, signal: AbortSignal): void {
    this.#listeners.add(listener);
    signal.addEventListener('abort', () => this.#listeners.delete(listener));
  }

  /** Any tab may post another's run. Those that join one channel tell each other the results. */
  join(channel: BroadcastChannel): void {
    this.#channel = channel;
    channel.addEventListener('message', ({ data }: MessageEvent<[string, PostResult]>) => {
      const [id, result] = data;
      if (this.deliveryOf(id)?.state !== 'posted')
        this.#setDelivery(id, { state: 'posted', result });
    });
  }

  /** Reads the player's answer, which another tab may have changed. It never rejects. */
  async readConsent(): Promise<void> {
    try {
      const answer = await this.#stored();
      if (answer) this.consent = answer.agreed ? 'yes' : 'no';
      else this.consent = 'unasked';
    } catch {
      this.consent = 'unknown';
    }
    this.#notify();
  }

  /** Asks whether the server has tables, which tells it nothing of the player. It never rejects. */
  async checkServer(): Promise<void> {
    const info = await this.client.info().catch(() => undefined);
    this.available = info?.sharedScores ?? this.available;
    this.#notify();
  }

  /** Stores the player's answer. A no empties the outbox. */
  async answer(agreed: boolean): Promise<void> {
    await this.#waiting.answer(agreed);
    await this.readConsent();
    void this.send();
  }

  /** Posts a run that is shareable, now or later, if the player has agreed. It never rejects. */
  async offer(entered: EnteredRun, name: string): Promise<void> {
    const { id, score, terms, record } = entered;
    if (!record || !isShareable(entered)) return;
    const run = { id, name: name || UNNAMED, score, record, day: terms.day };
    const known: Followed = { run, delivery: { state: 'sending' }, stored: false };
    this.#latest.set(id, known);
    for (const old of [...this.#latest.keys()].slice(0, -MAX_FOLLOWED)) this.#latest.delete(old);
    try {
      known.stored = await this.#waiting.add(run);
      if (!known.stored) this.#latest.delete(id);
    } catch {
      known.delivery = { state: 'unsaved' };
    }
    this.#notify();
    await this.send();
  }

  /** Where a run that was offered here has got to. */
  deliveryOf(id: string): Delivery | undefined {
    return this.#latest.get(id)?.delivery;
  }

  /** Changes the name on a run that was offered here, whether it is posted yet or not. */
  async renameRun(id: string, given: string): Promise<void> {
    const known = this.#latest.get(id);
    const name = given || UNNAMED;
    if (!known || known.run.name === name) return;
    const { delivery } = known;
    known.run = { ...known.run, name };
    await (delivery?.state === 'posted'
      ? this.#waiting.add(renaming(delivery.result.id, known.run))
      : this.#waiting.edit((run) => (run.id === id ? { ...run, name } : run)));
    await this.send();
  }

  /** Posts what waits in the outbox, unless the server has asked for a pause. It never rejects. */
  send(): Promise<void> {
    return this.#sender.send();
  }

  /** Forgets the `refusal`, once the player has seen it. */
  dismissRefusal(): void {
    this.refusal = undefined;
    this.#notify();
  }

  /** Reads a table. The key goes with the request only while the player agrees. */
  async table(game: string, mode: string, query: Omit<TableQuery, 'key'>): Promise<SharedTable> {
    const answer = await this.#stored().catch(() => undefined);
    return this.client.table(game, mode, {
      ...query,
      key: answer?.agreed ? answer.key : undefined,
    });
  }

  /** Removes one of the player's entries, and any copy in the outbox that would bring it back. */
  async remove(entryId: string): Promise<void> {
    try {
      const { record } = await this.client.run(entryId);
      await this.#change(
        (run) => (sameJson(run.record, record) ? undefined : run),
        (key) => this.client.remove(key, entryId),
      );
    } catch (error) {
      // It is gone already.
      if (!(error instanceof ScoreServerError && error.status === 404)) throw error;
    }
  }

  /** Removes all of the player's entries, and the runs that wait. */
  removeAll(): Promise<void> {
    return this.#change(
      () => undefined,
      (key) => this.client.removePlayer(key),
    );
  }

  /** Changes the name on all of the player's entries, and on the runs that wait. */
  renameAll(given: string): Promise<void> {
    const name = given || UNNAMED;
    return this.#change(
      (run) => ({ ...run, name }),
      (key) => this.client.renamePlayer(key, name),
    );
  }

  /** The outbox changes first, and a post that is under way ends, so that neither undoes the request. */
  async #change(
    edit: (run: WaitingRun) => WaitingRun | undefined,
    request: (key: string) => Promise<void>,
  ): Promise<void> {
    const answer = await this.#stored();
    if (!answer) return;
    await this.#waiting.edit(edit);
    await this.#sender.idle;
    await request(answer.key).finally(() => void this.send());
  }

  #stored(): Promise<ServerAnswer | undefined> {
    return this.#withStorage(({ servers }) => servers.get(this.client.address));
  }

  #setDelivery(id: string, delivery: Delivery): void {
    const known = this.#latest.get(id);
    if (known) known.delivery = delivery;
    this.#notify();
  }

  #afterAttempt(waitingIds: string[]): void {
    this.waitingCount = waitingIds.length;
    for (const [id, known] of this.#latest) {
      const state = known.delivery?.state;
      if (!known.stored || (state !== 'sending' && state !== 'waiting')) continue;
      // If it is gone, it was withdrawn, or another tab has dealt with it.
      known.delivery = waitingIds.includes(id) ? { state: 'waiting' } : undefined;
    }
    this.#notify();
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
