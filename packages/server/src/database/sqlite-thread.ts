import Libsql from 'libsql';
import { Piscina } from 'piscina';

export interface Query {
  sql: string;
  parameters: readonly unknown[];
}

/** libsql's errors lose their message between threads, so a failure is sent as text. */
export type QueryAnswer = { rows: unknown[] } | { failure: string; code: unknown };

/** How long a write waits for another process's. */
const BUSY_MS = 10_000;
const MAX_STATEMENTS = 500;

let connection: Libsql.Database | undefined;
const statements = new Map<string, Libsql.Statement>();

export function execute(query: Query | undefined): QueryAnswer {
  try {
    if (query) return { rows: run(query) };
    statements.clear();
    connection?.close();
    connection = undefined;
    return { rows: [] };
  } catch (error) {
    statements.clear();
    const { message, code } = error as Error & { code?: unknown };
    return { failure: message, code };
  }
}

function run({ sql, parameters }: Query): unknown[] {
  connection ??= open(Piscina.workerData as string);
  if (statements.size > MAX_STATEMENTS) statements.clear();
  const statement = statements.get(sql) ?? connection.prepare(sql);
  statements.set(sql, statement);
  if (statement.reader) return statement.all(parameters);
  statement.run(parameters);
  return [];
}

function open(file: string): Libsql.Database {
  const opened = new Libsql(file);
  // With `full`, a commit is on the disk before it is acknowledged.
  opened.exec(
    `pragma busy_timeout = ${BUSY_MS}; pragma synchronous = full; pragma foreign_keys = on`,
  );
  return opened;
}
