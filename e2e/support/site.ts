import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PORTAL = process.env.PORTAL_DIST ?? `${ROOT}apps/portal/dist`;

/** Every test runs under a sub-path, as the site must work under any. */
const PREFIX = '/some/path';

/** Serves folders as one static site on loopback. The first that has a file wins. */
export async function serveFolders(...folders: string[]) {
  const handlers = folders.map((folder) => sirv(folder, { dev: true, gzip: true }));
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

/** Serves a copy of the portal from a temporary folder. */
export async function hostPortal() {
  const folder = await mkdtemp(join(tmpdir(), 'lilypad-host-'));
  // A redeployment edits the files, which would leave their compressed copies behind.
  await cp(PORTAL, folder, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  const site = await serveFolders(folder);
  return {
    ...site,
    addCopy: (path: string) => cp(PORTAL, join(folder, path), { recursive: true }),
    redeploy: () => redeploy(folder),
    async remove() {
      site.close();
      await rm(folder, { recursive: true });
    },
  };
}

const policyHash = (code: string) => createHash('sha256').update(code).digest('base64');

/** The hardest kind of deployment: every script has a new name, and the old ones are gone. */
async function redeploy(folder: string) {
  const scripts = await readdir(join(folder, 'assets'));
  const rename = (text: string) =>
    scripts.reduce((result, name) => result.replaceAll(name, `next-${name}`), text);
  for (const path of [...scripts.map((name) => `assets/${name}`), 'index.html', 'sw.js']) {
    const before = await readFile(join(folder, path), 'utf8');
    let text = rename(before);
    if (path === 'index.html') {
      for (const [, code] of before.matchAll(/<script\b[^>]*>(.*?)<\/script>/gs)) {
        text = text.replace(policyHash(code), policyHash(rename(code)));
      }
      text = text.replace('<html', '<html data-deployment="next"');
    }
    if (path === 'sw.js') text = text.replaceAll('revision:"', 'revision:"next-');
    await rm(join(folder, path));
    await writeFile(join(folder, rename(path)), text);
  }
}
