import { openDB, type IDBPDatabase, type IDBPObjectStore, type StoreNames } from 'idb';
import { MIGRATIONS, type Layout } from './migrations.js';
import { StorageError, toStorageError } from './storage-error.js';

/** An open database, whose every failure is a `StorageError`. */
export interface Connection {
  /** Does `work` in one transaction, all or nothing, and resolves once that has completed. */
  transact<Name extends StoreNames<Layout>, Mode extends 'readonly' | 'readwrite', Result>(
    name: Name,
    mode: Mode,
    work: (store: IDBPObjectStore<Layout, [Name], Name, Mode>) => Promise<Result>,
  ): Promise<Result>;
  close(): void;
}

/** Opens the database and brings it up to date. */
export async function connect(databaseName: string): Promise<Connection> {
  let database: IDBPDatabase<Layout>;
  let closedBecause: string | undefined;

  function close(because: string): void {
    closedBecause ??= because;
    database.close();
  }

  try {
    database = await openDB<Layout>(databaseName, MIGRATIONS.length, {
      upgrade(upgrading, oldVersion, _newVersion, transaction) {
        // A failed upgrade also fails the opening, which reports it.
        transaction.done.catch(() => undefined);
        for (const migrate of MIGRATIONS.slice(oldVersion)) migrate(upgrading, transaction);
      },
      blocking: () => close('Another tab has upgraded or deleted the storage. Reload this page.'),
      terminated: () => close('The browser has closed the storage. Reload this page.'),
    });
  } catch (error) {
    throw toStorageError(error, 'denied');
  }

  return {
    async transact(name, mode, work) {
      if (closedBecause) throw new StorageError('closed', closedBecause);
      try {
        const transaction = database.transaction(name, mode);
        const working = work(transaction.objectStore(name));
        // A failed request aborts by itself, but an exception would commit the writes before it.
        working.catch(() => transaction.abort()).catch(() => undefined);
        const [result] = await Promise.all([working, transaction.done]);
        return result;
      } catch (error) {
        throw toStorageError(error, 'damaged');
      }
    },
    close: () => close('The storage has been closed.'),
  };
}
