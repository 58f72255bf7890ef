import { openDB, type IDBPDatabase, type IDBPObjectStore, type IDBPTransaction } from 'idb';
import { openChanges, type ChangeListener } from './changes.js';
import { MIGRATIONS, type Layout, type StoreName } from './migrations.js';
import { StorageError, toStorageError } from './storage-error.js';

type Access = 'readonly' | 'readwrite';

/** A transaction over several stores. */
export type Transaction<Mode extends Access> = IDBPTransaction<Layout, StoreName[], Mode>;

/** An open database, whose every failure is a `StorageError`. */
export interface Connection {
  /** Does `work` in one transaction, all or nothing, and resolves once that has completed. */
  transact<Name extends StoreName, Mode extends Access, Result>(
    name: Name,
    mode: Mode,
    work: (store: IDBPObjectStore<Layout, [Name], Name, Mode>) => Promise<Result>,
  ): Promise<Result>;
  /** The same, over several stores. */
  transactAcross<Mode extends Access, Result>(
    names: readonly StoreName[],
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<Result>,
  ): Promise<Result>;
  onChange(listener: ChangeListener): void;
  close(): void;
}

/** Opens the database and brings it up to date. */
export async function connect(databaseName: string): Promise<Connection> {
  let database: IDBPDatabase<Layout>;
  let closedBecause: string | undefined;
  const changes = openChanges(databaseName);

  function close(because: string): void {
    closedBecause ??= because;
    database.close();
    changes.stopListening();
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

  async function run<Names extends StoreName[], Mode extends Access, Result>(
    names: Names,
    mode: Mode,
    work: (transaction: IDBPTransaction<Layout, Names, Mode>) => Promise<Result>,
  ): Promise<Result> {
    if (closedBecause) throw new StorageError('closed', closedBecause);
    try {
      const transaction = database.transaction(names, mode);
      const working = work(transaction);
      // A failed request aborts by itself, but an exception would commit the writes before it.
      working.catch(() => transaction.abort()).catch(() => undefined);
      const [result] = await Promise.all([working, transaction.done]);
      if (mode === 'readwrite') changes.announce(names);
      return result;
    } catch (error) {
      throw toStorageError(error, 'damaged');
    }
  }

  return {
    transact: (name, mode, work) =>
      run([name] as [typeof name], mode, (transaction) => work(transaction.objectStore(name))),
    transactAcross: (names, mode, work) => run([...names], mode, work),
    onChange(listener) {
      if (!closedBecause) changes.listen(listener);
    },
    close: () => close('The storage has been closed.'),
  };
}
