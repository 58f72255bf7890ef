import { test as arcadeTest, expect } from '@lilypad-arcade/playwright';
import type { Page, Request } from '@playwright/test';
import { Cabinet } from './cabinet.js';
import { hostPortal, PORTAL, serveFolders } from './site.js';

export { expect };

function leavesOrigin(request: Request) {
  const { protocol, origin, hostname } = new URL(request.url());
  if (protocol === 'data:' || protocol === 'blob:' || protocol === 'file:') return false;
  if (request.isNavigationRequest()) return hostname !== '127.0.0.1';
  return origin !== new URL(request.serviceWorker()?.url() ?? request.frame().url()).origin;
}

/** Waits until the worker of the page's own folder has stored the site and serves the page. */
export async function whenKeptOffline(page: Page) {
  const worker = () => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL);
  await expect.poll(worker).toBe(new URL('sw.js', page.url()).href);
}

interface Fixtures {
  /** A host with its own copy of the portal, which a test may redeploy or shut down. */
  host: Awaited<ReturnType<typeof hostPortal>>;
  /** Opens a game by its link, with the clock stopped. */
  openGame: (id: string, query?: string) => Promise<Cabinet>;
}

export const test = arcadeTest.extend<Fixtures, { portalUrl: string }>({
  portalUrl: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const site = await serveFolders(PORTAL);
      await use(site.url);
      site.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ portalUrl }, use) => use(portalUrl),
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  host: async ({}, use) => {
    const host = await hostPortal();
    await use(host);
    await host.remove();
  },
  faults: ({ faults, context }, use) => {
    context.on('request', (request) => {
      if (leavesOrigin(request)) faults.push(`Request to another origin: ${request.url()}`);
    });
    return use(faults);
  },
  openGame: ({ openGame }, use) =>
    use(async (id, query) => new Cabinet((await openGame(id, query)).element).whenDrawn()),
});
