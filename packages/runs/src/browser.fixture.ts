import 'fake-indexeddb/auto';
import type { Rules } from '@lilypad-arcade/engine';
import { openStorage, StorageError, type StorageErrorReason } from '@lilypad-arcade/storage';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, vi } from 'vitest';
import { clock, newManager } from './climb.fixture.js';
import {
  noteMissedRuns,
  Persistence,
  StorageClient,
  type PersistenceSetup,
  type RunConfig,
  type RunRequest,
  type RunStorage,
} from './index.js';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

const WRITES: Record<string, string> = {
  add: 'scores',
  put: 'saves',
  delete: 'saves',
  reach: 'progress',
};

interface TabSetup extends Partial<PersistenceSetup> {
  name?: string;
  config?: RunConfig;
  request?: RunRequest;
  rules?: Rules;
}

/** Tabs on one real storage. News between them waits until it is delivered, and any call can fail. */
export async function newBrowser() {
  vi.stubGlobal('indexedDB', new IDBFactory());
  clock.ms = 0;
  const storage = await openStorage();
  const links = new Set<ReturnType<typeof newLink>>();
  let calls = 0;

  function newLink() {
    const link = {
      /** Gives the reason why a call fails, if it does. */
      fault: (_call: string): StorageErrorReason | false | undefined => undefined,
      news: [] as string[],
      hear: (_news: string) => {},
      deliver: () => link.news.splice(0).forEach((news) => link.hear(news)),
    };
    return link;
  }

  function storageOf(link: ReturnType<typeof newLink>): RunStorage {
    const guard = <Store extends object>(store: Store) =>
      new Proxy(store, {
        get:
          (_, call: string) =>
          async (...given: unknown[]) => {
            // A tab that has been closed does nothing more.
            if (!links.has(link)) return new Promise(() => {});
            const reason = link.fault(call);
            if (reason) throw new StorageError(reason, `A made-up fault: ${reason}`);
            calls++;
            const result = await store[call](...given).finally(() => calls--);
            for (const other of links)
              if (other !== link && WRITES[call]) other.news.push(WRITES[call]);
            return result;
          },
      });
    let onErase: () => void;
    return {
      scores: guard(storage.scores),
      records: guard(storage.records),
      saves: guard(storage.saves),
      progress: guard(storage.progress),
      onErase: (listener) => (onErase = listener),
      onChange: (listener) =>
        (link.hear = (news) => (news === 'erased' ? onErase() : listener(news as never))),
    };
  }

  /** Waits until no call is under way. */
  async function idle() {
    do await new Promise(setImmediate);
    while (calls > 0);
  }

  /** Also delivers all news, and what follows from it. */
  async function settle() {
    await idle();
    while ([...links].some(({ news }) => news.length > 0)) {
      for (const link of links) link.deliver();
      await idle();
    }
  }

  /** A tab whose storage has yet to arrive. */
  function begin({ name = 'Ann', config, request, rules, ...setup }: TabSetup = {}) {
    const { runs, events } = newManager(config, rules);
    if (request) runs.select(request);
    const missed = new Map();
    const stopNoting = noteMissedRuns(runs, (run) => missed.set(run.id, run));
    const link = newLink();
    const client = new StorageClient(async () => storageOf(link));
    const connect = () => {
      links.add(link);
      client.hold(new AbortController().signal);
      const playerName = async () => name;
      const kept = new Persistence({ runs, client, playerName, ...setup });
      stopNoting();
      for (const run of missed.values()) void kept.takeUp(run);
      kept.load();
      return { runs, events, kept, client, link, close: () => links.delete(link) };
    };
    return { runs, missed, connect };
  }

  return {
    storage,
    idle,
    settle,
    begin,
    async open(setup?: TabSetup) {
      const tab = begin(setup).connect();
      await idle();
      return tab;
    },
    async erase() {
      await storage.erase();
      for (const link of links) link.news.push('erased', 'scores', 'progress', 'saves');
    },
    scores: async (table = 'calm') =>
      (await storage.scores.top('climb', table, 999)).map(({ name, score }) => `${name} ${score}`),
    saves: async () =>
      (await storage.saves.list('climb')).map(({ kind, score }) => `${kind} ${score}`),
  };
}
