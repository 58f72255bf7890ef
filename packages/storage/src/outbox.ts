import * as v from 'valibot';
import type { Connection } from './connection.js';
import { check, checkRecord, isoDay, key, playerName, serverAddress, valid } from './fields.js';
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
  record: StoredRecord;
}

/** The runs that wait for a server: the latest 200 for each. No backup holds them. */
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
  record: recordSchema,
};
const entrySchema = v.object(fields);

const ofServer = (server: string): IDBKeyRange =>
  IDBKeyRange.bound([check('server', serverAddress, server)], [server, []]);

/** Makes the outbox of an open database. */
export function createOutboxStore(connection: Connection): OutboxStore {
  const trim = (server: string): Promise<void> =>
    connection.transact('outbox', 'readwrite', async (store) => {
      const keys = await store.index('in-order').getAllKeys(ofServer(server));
      for (const oldest of keys.slice(0, -MAX_WAITING)) await store.delete(oldest);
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
