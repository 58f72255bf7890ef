import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { Cabinet } from './cabinet.js';
import { hostPortal, PORTAL, serveFolders } from './site.js';
import { visit } from './visit.js';

export { expect };

/** Collects console errors, uncaught errors, and requests that leave a page's origin. */
export function watchForFaults(context: BrowserContext): string[] {
  const faults: string[] = [];
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(String(error.error().stack)));
  context.on('request', (request) => {
    const { protocol, origin, hostname } = new URL(request.url());
    if (protocol === 'data:' || protocol === 'blob:') return;
    const own = request.isNavigationRequest()
      ? hostname === '127.0.0.1'
      : origin === new URL(request.serviceWorker()?.url() ?? request.frame().url()).origin;
    if (!own) faults.push(`Request to another origin: ${request.url()}`);
  });
  return faults;
}

/** Waits until the worker of the page's own folder has stored the site and serves the page. */
export async function whenKeptOffline(page: Page) {
  const worker = () => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL);
  await expect.poll(worker).toBe(new URL('sw.js', page.url()).href);
}

interface Fixtures {
  /** A host with its own copy of the portal, which a test may redeploy or shut down. */
  host: Awaited<ReturnType<typeof hostPortal>>;
  /** Any fault left in this list fails the test. */
  faults: string[];
  /** Stops the page's clock, so that time moves only when the test steps it. */
  stopClock: () => Promise<void>;
  /** Opens a game by its link, with the clock stopped. */
  openGame: (id: string, query?: string) => Promise<Cabinet>;
}

export const test = base.extend<Fixtures, { portalUrl: string }>({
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
  faults: [
    async ({ context }, use) => {
      const faults = watchForFaults(context);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  stopClock: async ({ page }, use) => {
    let stopped: Promise<void> | undefined;
    await use(() => (stopped ??= page.clock.pauseAt('2027-03-14T12:00:00Z')));
  },
  openGame: ({ page, stopClock }, use) =>
    use(async (id, query = 'seed=1') => {
      await stopClock();
      await visit(page, `#/play/${id}?${query}`);
      return new Cabinet(page.locator(`arcade-${id}`)).whenLoaded();
    }),
});
