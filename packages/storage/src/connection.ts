import { openDB, type IDBPDatabase, type IDBPObjectStore, type IDBPTransaction } from 'idb';
import { openChanges, type Change } from './changes.js';
import { MIGRATIONS, type Layout, type ObjectStoreName } from './migrations.js';
import { StorageError, toStorageError } from './storage-error.js';

type Access = 'readonly' | 'readwrite';

type Transaction<Mode extends Access> = IDBPTransaction<Layout, ObjectStoreName[], Mode>;

/** Any transaction over several stores. */
export type Reading = Transaction<Access>;
/** One that may write too. */
export type Writing = Transaction<'readwrite'>;

/** An open database, whose every failure is a `StorageError`. It reopens a connection that drops. */
export interface Connection {
  /** Does `work` in one transaction, all or nothing, and resolves once that has completed. */
  transact<Name extends ObjectStoreName, Mode extends Access, Result>(
    name: Name,
    mode: Mode,
    work: (store: IDBPObjectStore<Layout, [Name], Name, Mode>) => Promise<Result>,
  ): Promise<Result>;
  /** The same, over several stores. One that writes to only some of them names those as `written`. */
  transactAcross<Mode extends Access, Result>(
    this: void,
    names: readonly ObjectStoreName[],
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<Result>,
    written?: readonly (ObjectStoreName | Change)[],
  ): Promise<Result>;
  onChange(listener: (change: Change) => void): void;
  close(): void;
}

/** How a dropped connection shows. Safari gives the last, with no `close` event. */
const DROPPED = ['InvalidStateError', 'AbortError', 'UnknownError'];

/** A tab that is asked to close its connection does so well within this, unless it is frozen. */
const BLOCKED_MS = 3000;

/** Opens the database and brings it up to date. */
export async function connect(databaseName: string): Promise<Connection> {
  const changes = openChanges(databaseName);
  let closedBecause: string | undefined;
  let reopening: Promise<void> | undefined;
  let database: IDBPDatabase<Layout> = await open();

  function open(): Promise<IDBPDatabase<Layout>> {
    return openDatabase(databaseName, () =>
      close('Another tab has upgraded or deleted the storage. Reload this page.'),
    );
  }

  function close(because: string): void {
    closedBecause ??= because;
    database.close();
  }

  async function reopen(): Promise<void> {
    database.close();
    database = await open();
    if (closedBecause) database.close();
  }

  async function run<Names extends ObjectStoreName[], Mode extends Access, Result>(
    names: Names,
    mode: Mode,
    work: (transaction: IDBPTransaction<Layout, Names, Mode>) => Promise<Result>,
    news: readonly string[] = mode === 'readwrite' ? names : [],
  ): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      if (closedBecause) throw new StorageError('closed', closedBecause);
      const used = database;
      try {
        const result = await complete(used.transaction(names, mode), work);
        if (news.length > 0) changes.announce(news);
        return result;
      } catch (error) {
        if (attempt > 1 || closedBecause || !DROPPED.includes((error as Error).name)) {
          throw toStorageError(error, 'damaged');
        }
        if (database === used)
          await (reopening ??= reopen().finally(() => (reopening = undefined)));
      }
    }
  }

  return {
    transact: (name, mode, work) =>
      run([name] as [typeof name], mode, (transaction) => work(transaction.objectStore(name))),
    transactAcross: (names, mode, work, written) => run([...names], mode, work, written),
    onChange(listener) {
      if (!closedBecause) changes.listen(listener);
    },
    close() {
      close('The storage has been closed.');
      changes.stopListening();
    },
  };
}

function openDatabase(name: string, blocking: () => void): Promise<IDBPDatabase<Layout>> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return new Promise<IDBPDatabase<Layout>>((resolve, reject) => {
    const opening = openDB<Layout>(name, MIGRATIONS.length, {
      upgrade(upgrading, oldVersion, _newVersion, transaction) {
        clearTimeout(timer);
        // A failed upgrade also fails the opening, which reports it.
        transaction.done.catch(() => undefined);
        for (const migrate of MIGRATIONS.slice(oldVersion)) migrate(upgrading, transaction);
      },
      blocked() {
        timer = setTimeout(() => {
          reject(new StorageError('damaged', 'Another tab holds an older version of the storage.'));
          opening.then((late) => late.close(), reject);
        }, BLOCKED_MS);
      },
      blocking,
    });
    opening.then(resolve, reject);
  }).catch((error: unknown) => {
    throw toStorageError(error, 'denied');
  });
}

async function complete<Open extends Pick<Transaction<Access>, 'done' | 'abort' | 'error'>, Result>(
  transaction: Open,
  work: (transaction: Open) => Promise<Result>,
): Promise<Result> {
  const working = work(transaction);
  // A failed request aborts by itself, but an exception would commit the writes before it.
  working.catch(() => transaction.abort()).catch(() => undefined);
  try {
    return (await Promise.all([working, transaction.done]))[0];
  } catch (error) {
    // A request that was still waiting says only that it was aborted, and not why.
    throw (error as Error).name === 'AbortError' ? (transaction.error ?? error) : error;
  }
}
