import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { serve } from '@hono/node-server';
import { createRandom, createRun } from '@lilypad-arcade/engine';
import { rules } from '@lilypad-arcade/frogger-simple/rules';
import { createScoreServer, openDatabase, type Database } from '@lilypad-arcade/server';
import { emptyFolder } from '../support/shell.js';

const BATCH = 50_000;

export const keyOf = (player: number) => String(player).padStart(32, 'k');

/** A score server with an empty SQLite file, on a loopback port. One address stands in for many. */
export async function startScoreServer() {
  const folder = emptyFolder();
  const file = `${folder}/scores.db`;
  const database = await openDatabase(file);
  const limits = { readsPerMinute: 1e9 };
  const server = createScoreServer({ database, rules: [], workers: 1, limits });
  const listener = serve({ fetch: server.app.fetch, hostname: '127.0.0.1', port: 0 });
  await Promise.all([server.ready, once(listener, 'listening')]);
  const { port } = listener.address() as AddressInfo;

  return {
    database,
    file,
    /** The client shares the machine, and `fetch` would take several times the processor. */
    async send(path: string, key?: string) {
      const sending = request(`http://127.0.0.1:${port}/api/${path}`, {
        headers: key ? { authorization: `Bearer ${key}` } : {},
      });
      const [response] = await once(sending.end(), 'response');
      return { status: response.statusCode, ...((await json(response)) as object) };
    },
    async stop() {
      listener.close();
      await server.close();
      await database.close();
      rmSync(folder, { recursive: true });
    },
  };
}

/** The worst case: one table, and as many players as entries. Player 0 is the last of them. */
export async function fillTable(database: Database, entries: number) {
  const random = createRandom(1);
  const record = createRun(rules).record()!;
  for (let first = 0; first < entries; first += BATCH) {
    const batch = Array.from({ length: Math.min(BATCH, entries - first) }, (_, offset) => {
      const index = first + offset;
      const id = String(index).padStart(24, '0');
      const score = index && 10 * random.integer(1, 20_000);
      const player = createHash('sha256').update(keyOf(index)).digest('hex');
      const table = { game: rules.id, mode: 'standard' };
      return {
        id,
        player,
        name: 'Ada',
        ...table,
        score,
        level: 1,
        date: index,
        fingerprint: id,
        record,
      };
    });
    await database.importEntries(batch);
  }
}
