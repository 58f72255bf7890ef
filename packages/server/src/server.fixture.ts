import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRun, IDLE, type Command } from '@lilypad-arcade/engine';
import Libsql from 'libsql';
import pg from 'pg';
import { afterAll } from 'vitest';
import { createScoreServer, openDatabase, type ScoreServerSetup } from './index.js';
import { rules } from './tally.fixture.js';

export const POSTGRES = process.env.TEST_POSTGRES_URL;
export const TALLY = new URL('tally.fixture.ts', import.meta.url);

const cleanUps: (() => unknown)[] = [];
export const afterFile = (cleanUp: () => unknown) => void cleanUps.unshift(cleanUp);
afterAll(async () => {
  for (const cleanUp of cleanUps) await cleanUp();
});

/** Runs SQL behind the server's back. */
export async function runSql(location: string, text: string) {
  if (!POSTGRES) return void new Libsql(location).exec(text);
  const client = new pg.Client(location);
  await client.connect();
  await client.query(text).finally(() => client.end());
}

/** The location of an empty database: on PostgreSQL if one is named, or else a file. */
export async function emptyLocation() {
  if (!POSTGRES) {
    const folder = mkdtempSync(join(tmpdir(), 'scores-'));
    afterFile(() => rmSync(folder, { recursive: true }));
    return join(folder, 'scores.db');
  }
  const schema = `test_${randomBytes(8).toString('hex')}`;
  await runSql(POSTGRES, `create schema ${schema}`);
  afterFile(() => runSql(POSTGRES, `drop schema ${schema} cascade`));
  const url = new URL(POSTGRES);
  url.searchParams.set('options', `-c search_path=${schema}`);
  return url.href;
}

export async function open(location?: string) {
  const database = await openDatabase(location ?? (await emptyLocation()));
  afterFile(() => database.close());
  return database;
}

export const newKey = () => randomBytes(16).toString('hex');

export async function startServer(setup: Partial<ScoreServerSetup> = {}) {
  const database = setup.database ?? (await open());
  const errors: unknown[] = [];
  const onError = (error: unknown) => void errors.push(error);
  const server = createScoreServer({ rules: [TALLY], workers: 1, onError, ...setup, database });
  afterFile(() => server.close());
  await server.ready;

  async function send(method: string, path: string, key?: string, body?: unknown, headers = {}) {
    const response = await server.app.request(`/api/${path}`, {
      method,
      headers: { ...(key && { authorization: `Bearer ${key}` }), ...headers },
      body: typeof body === 'object' ? JSON.stringify(body) : (body as string | undefined),
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, ...(text && JSON.parse(text)) };
  }
  return {
    ...server,
    database,
    errors,
    send,
    get: (path: string, key?: string) => send('GET', path, key),
    post: (key: string, record: unknown, more = {}, headers = {}) =>
      send('POST', 'runs', key, { name: 'Ada', record, ...more }, headers),
  };
}
export type TestServer = Awaited<ReturnType<typeof startServer>>;

export type Step = string | number | Command | Command[];
let seeds = 1000;
export const newSeed = () => seeds++;
export const scores = (times: number) => Array<Step>(times).fill('score');

/** Each step is an action to press for one tick, a number of idle ticks, or a whole tick. */
export function record(steps: Step[], seed = newSeed(), options = {}) {
  const run = createRun({ ...rules, step() {} }, { seed, options });
  for (const step of steps) {
    if (typeof step === 'number') for (let left = step; left > 0; left--) run.step(IDLE);
    else run.step(typeof step === 'string' ? { held: [], pressed: [step] } : step);
  }
  return run.record()!;
}
