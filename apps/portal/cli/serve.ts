import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { addressesOf, type Addresses } from './addresses.js';
import { UsageError } from './usage.js';

const SWEEP_MS = 20;

export interface Listener extends Addresses {
  /** Takes no new connection, and gives the requests in flight `graceMs` to finish. */
  stop(graceMs: number): Promise<void>;
}

/** Serves an app, and gives its addresses and a way to stop. */
export async function serve(
  app: Pick<Hono, 'fetch'>,
  host: string,
  port: number,
): Promise<Listener> {
  const server = createServer(getRequestListener(app.fetch));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new UsageError(explain(error as NodeJS.ErrnoException, host, port));
  }
  return {
    ...addressesOf(host, server.address() as AddressInfo, networkInterfaces),
    async stop(graceMs) {
      // `close` ends only the connections that are idle now. The rest would be kept alive for more.
      const sweep = setInterval(() => server.closeIdleConnections(), SWEEP_MS);
      const deadline = setTimeout(() => server.closeAllConnections(), graceMs);
      await once(server.close(), 'close');
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}

function explain({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === 'EADDRINUSE') return `Port ${port} is already in use. Choose another with --port.`;
  if (code === 'EACCES') return `You may not use port ${port}. Choose a higher one with --port.`;
  return `Cannot listen on ${host}; --host takes an address of this machine. (${message})`;
}
