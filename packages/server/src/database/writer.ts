import { sql } from 'kysely';
import { checkVersion } from './migrations.js';
import type { Sql } from './schema.js';

interface Write {
  /** Does the work, and returns what to call once that is committed. */
  run(db: Sql): Promise<() => void>;
  reject(error: unknown): void;
}

/**
 * Writes that arrive during a transaction share the next one, and so one wait for the disk. If the
 * database fails, they all hear at once.
 */
export class Writer {
  readonly #db: Sql;
  readonly #waiting: Write[] = [];
  #last: Promise<void> = Promise.resolve();

  constructor(db: Sql) {
    this.#db = db;
  }

  write<Result>(work: (db: Sql) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const run: Write['run'] = (db) => work(db).then((result) => () => resolve(result));
      if (this.#waiting.push({ run, reject }) > 1) return;
      this.#last = this.#last.then(() => this.#commit(this.#waiting.splice(0)));
    });
  }

  async close(): Promise<void> {
    await this.#last;
    await this.#db.destroy();
  }

  async #commit(writes: Write[]): Promise<void> {
    const answers: (() => void)[] = [];
    try {
      await this.#db.transaction().execute(async (db) => {
        // This row's lock makes the writes of all instances take turns.
        const { version } = await db
          .updateTable('arcade_state')
          .set({ revision: sql`revision + 1` })
          .returning('version')
          .executeTakeFirstOrThrow();
        checkVersion(version);
        for (const write of writes) answers.push(await write.run(db));
      });
      for (const answer of answers) answer();
    } catch (error) {
      for (const write of writes) write.reject(error);
    }
  }
}
