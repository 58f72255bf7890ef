import * as v from 'valibot';
import type { Connection } from './connection.js';
import {
  check,
  checkRecord,
  isoDay,
  key,
  playerName,
  serverAddress,
  valid,
  wholeNumber,
} from './fields.js';
import { keysUnder } from './keys-under.js';
import { recordSchema, type StoredRecord } from './stored-record.js';

/** A run that has yet to be posted to a server. */
export interface OutboxEntry {
  /** The server's address. */
  server: string;
  /** Identifies the run. */
  id: string;
  /** The player's name. */
  name: string;
  /** The UTC date of a daily run, as in `2027-03-14`. */
  day?: string;
  /** It is not sent. By it, a full outbox knows which runs to keep. */
  score?: number;
  record: StoredRecord;
}

/**
 * The runs that wait for a server. Past 200 for one, the oldest are dropped, but never the best of a
 * table. No backup holds them.
 */
export interface OutboxStore {
  /** Adds a run, or replaces the one with its server and id. A closing page may call it. */
  add(entry: OutboxEntry): Promise<void>;
  /** A server's runs, the one that was added longest ago first. Damaged ones are skipped. */
  list(server: string): Promise<OutboxEntry[]>;
  delete(server: string, id: string): Promise<void>;
}

const MAX_WAITING = 200;

const fields = {
  server: serverAddress,
  id: key(1),
  name: playerName,
  day: v.optional(isoDay),
  score: v.optional(wholeNumber(0)),
  record: recordSchema,
};
const entrySchema = v.object(fields);

const ofServer = (server: string): IDBKeyRange => keysUnder(check('server', serverAddress, server));

/** Makes the outbox of an open database. */
export function createOutboxStore(connection: Connection): OutboxStore {
  const trim = (server: string): Promise<void> =>
    connection.transact('outbox', 'readwrite', async (store) => {
      const inOrder = store.index('in-order');
      const keys = await inOrder.getAllKeys(ofServer(server));
      if (keys.length <= MAX_WAITING) return;
      const bests = bestIds(valid(entrySchema, await inOrder.getAll(ofServer(server))));
      const others = keys.filter(([, id]) => !bests.has(id));
      for (const oldest of others.slice(0, keys.length - MAX_WAITING)) await store.delete(oldest);
    });

  return {
    async add(given) {
      const entry = checkRecord<OutboxEntry>('entry', fields, given);
      await connection.transact('outbox', 'readwrite', async (store) => {
        const putting = store.put({ ...entry, date: Date.now() });
        store.transaction.commit();
        await putting;
      });
      // Tidying can wait for the next time if it fails.
      await Promise.allSettled([trim(entry.server)]);
    },
    list: (server) =>
      connection.transact('outbox', 'readonly', async (store) =>
        valid(entrySchema, await store.index('in-order').getAll(ofServer(server))),
      ),
    delete: (server, id) =>
      connection.transact('outbox', 'readwrite', async (store) =>
        store.delete([check('server', serverAddress, server), check('id', fields.id, id)]),
      ),
  };
}

/** The best run of each table. Versions of the rules count apart, since a server takes only one. */
function bestIds(entries: readonly OutboxEntry[]): Set<string> {
  const bests = new Map<string, { id: string; score: number }>();
  for (const { id, score = -1, day, record } of entries) {
    const { mode } = record.options as { mode?: unknown };
    const table = JSON.stringify([record.game, record.rulesVersion, mode, day]);
    if (score > (bests.get(table)?.score ?? -1)) bests.set(table, { id, score });
  }
  return new Set([...bests.values()].map(({ id }) => id));
}
