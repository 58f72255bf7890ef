import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { serve } from '@hono/node-server';
import { createScoreServer, openDatabase } from '@lilypad-arcade/server';
import { emptyFolder } from '../support/shell.js';

export const keyOf = (player: number) => String(player).padStart(32, 'k');

/** A score server with an empty SQLite file, on a loopback port. One address stands in for many. */
export async function startScoreServer() {
  const folder = emptyFolder();
  const database = await openDatabase(`${folder}/scores.db`);
  const limits = { readsPerMinute: 1e9 };
  const server = createScoreServer({ database, rules: [], workers: 1, limits });
  const listener = serve({ fetch: server.app.fetch, hostname: '127.0.0.1', port: 0 });
  await Promise.all([server.ready, once(listener, 'listening')]);
  const { port } = listener.address() as AddressInfo;

  return {
    database,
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
