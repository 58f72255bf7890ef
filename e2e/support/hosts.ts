import { Cabinet } from './cabinet.js';
import { ROOT, serveFolders } from './site.js';
import { test as base } from './test.js';

/** A page with a game on it. */
export interface Host {
  url: string;
  open(address?: string): Promise<Cabinet>;
}

export const HOSTS = ['frogger-simple', 'snake'] as const;

/** Runs a test in the portal, or on the tutorial's Snake, which has no code for what is tested. */
export const test = base.extend<{ hostName: (typeof HOSTS)[number]; host: Host }>({
  hostName: ['frogger-simple', { option: true }],
  host: async ({ page, portalUrl, stopClock, hostName }, use) => {
    const snake = hostName === 'snake' ? await serveFolders(`${ROOT}apps/snake/dist`) : undefined;
    const url = snake?.url ?? `${portalUrl}#/play/${hostName}`;
    await stopClock();
    await use({
      url,
      async open(address = url) {
        await page.goto('about:blank');
        await page.goto(address);
        const game = await new Cabinet(page.locator(`arcade-${hostName}`)).whenLoaded();
        // Requests are served in order, so after this one the game's own connection is open.
        await page.evaluate(
          () =>
            new Promise<void>((resolve) => {
              const opening = indexedDB.open('lilypad-arcade');
              opening.onsuccess = () => resolve(opening.result.close());
            }),
        );
        return game;
      },
    });
    snake?.close();
  },
});
