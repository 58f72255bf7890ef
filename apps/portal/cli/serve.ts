import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { UsageError } from './usage.js';

/** Serves an app, and gives its address and a way to stop. */
export async function serve(
  app: Hono,
  host: string,
  port: number,
): Promise<{ address: string; stop: () => void }> {
  const server = createServer(getRequestListener(app.fetch));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new UsageError(explain(error as NodeJS.ErrnoException, host, port));
  }
  const bound = server.address() as AddressInfo;
  return {
    address: `http://${isIPv6(host) ? `[${host}]` : host}:${bound.port}/`,
    stop: () => server.close().closeAllConnections(),
  };
}

function explain({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === 'EADDRINUSE') return `Port ${port} is already in use. Choose another with --port.`;
  if (code === 'EACCES') return `You may not use port ${port}. Choose a higher one with --port.`;
  return `Cannot listen on ${host}; --host takes an address of this machine. (${message})`;
}
