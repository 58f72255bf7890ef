import { CompiledQuery, type DatabaseConnection, type Driver, type QueryResult } from 'kysely';
import type { Piscina } from 'piscina';
import { createThreads } from '../threads.js';
import type { Query, QueryAnswer } from './sqlite-thread.js';

/** One connection, on a thread: libsql blocks whoever calls it, for disks and locks too. */
class ThreadConnection implements DatabaseConnection {
  readonly #thread: Piscina<Query | undefined, QueryAnswer>;

  constructor(file: string) {
    this.#thread = createThreads('queryTask', { workerData: file, minThreads: 1, maxThreads: 1 });
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const answer = await this.#thread.run({ sql, parameters });
    if ('rows' in answer) return { rows: answer.rows as Row[] };
    throw Object.assign(new Error(answer.failure), { code: answer.code });
  }

  streamQuery(): never {
    throw new Error('A thread sends whole answers, and cannot stream.');
  }

  async close(): Promise<void> {
    await this.#thread.run(undefined).finally(() => this.#thread.destroy());
  }
}

/** Lends each of so many connections to one user at a time. */
export class SqliteThreadDriver implements Driver {
  readonly #file: string;
  readonly #size: number;
  readonly #free: DatabaseConnection[] = [];
  #all: ThreadConnection[] = [];
  readonly #waiting: ((connection: DatabaseConnection) => void)[] = [];

  constructor(file: string, connections: number) {
    this.#file = file;
    this.#size = connections;
  }

  async init(): Promise<void> {
    this.#all = Array.from({ length: this.#size }, () => new ThreadConnection(this.#file));
    this.#free.push(...this.#all);
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    return this.#free.pop() ?? new Promise((resolve) => this.#waiting.push(resolve));
  }

  async releaseConnection(connection: DatabaseConnection): Promise<void> {
    const next = this.#waiting.shift();
    if (next) next(connection);
    else this.#free.push(connection);
  }

  async beginTransaction(connection: DatabaseConnection): Promise<void> {
    // A transaction that has read first would fail, not wait, if another process wrote meanwhile.
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  async commitTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('commit'));
  }

  async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    // After a full disk, SQLite has rolled back by itself, and the first error is the one to tell.
    await connection.executeQuery(CompiledQuery.raw('rollback')).catch(() => {});
  }

  async destroy(): Promise<void> {
    // Those who came first finish first.
    await Promise.all(this.#all.map(() => this.acquireConnection()));
    for (const connection of this.#all) await connection.close();
  }
}
