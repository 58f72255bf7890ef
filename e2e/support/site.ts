import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PORTAL = process.env.PORTAL_DIST ?? `${ROOT}apps/portal/dist`;

/** Every test runs under a sub-path, as the site must work under any. */
const PREFIX = '/some/path';

/** Serves folders as one static site on loopback. The first that has a file wins. */
export async function serveFolders(...folders: string[]) {
  const handlers = folders.map((folder) => sirv(folder, { dev: true }));
  const server = createServer((request, response) => {
    const remaining = request.url?.startsWith(`${PREFIX}/`) ? [...handlers] : [];
    request.url = request.url?.slice(PREFIX.length);
    const next = (): void => {
      const handler = remaining.shift();
      if (handler) handler(request, response, next);
      else response.writeHead(404).end();
    };
    next();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PREFIX}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
