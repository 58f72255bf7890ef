import { test as base, expect as baseExpect, type Locator, type Page } from '@playwright/test';
import { Cabinet } from './cabinet.js';
import { Finger } from './finger.js';
import { SimulatedGamepad } from './gamepad.js';

/** What a test can ask for, besides Playwright's own fixtures. */
export interface ArcadeFixtures {
  /** Stops the clock of the test's pages, so that time moves only when the test steps it. Call it before they open. */
  stopClock: () => Promise<void>;
  /** Opens `#/play/ID?QUERY` in the arcade at `baseURL`, with the clock stopped. The default query is `seed=1`. */
  openGame: (id: string, query?: string) => Promise<Cabinet>;
  /** Opens any address with the clock stopped, and waits for the game that a selector or locator finds. */
  openCabinet: (url: string, element: string | Locator) => Promise<Cabinet>;
  /** A finger on the page. For another, make a `new Finger(page)`. */
  finger: Finger;
  /** A gamepad in the first slot, unplugged. For another, make a `new SimulatedGamepad(page, 1)`. */
  gamepad: SimulatedGamepad;
  /** Console errors and uncaught exceptions. Any that is still in this list at its end fails a test. */
  faults: string[];
}

/** What `test.use` and a configuration can set. */
export interface ArcadeOptions {
  /** The moment at which `stopClock` stops the clock. The default is noon UTC on 14 March 2027. */
  clockTime: string;
}

const HOUR_MS = 3_600_000;

/** Playwright's `expect`, so that a test needs one import. */
export const expect: typeof baseExpect = baseExpect;

/** Playwright's `test`, with the fixtures that drive a cabinet. */
export const test = base.extend<ArcadeFixtures & ArcadeOptions>({
  clockTime: ['2027-03-14T12:00:00Z', { option: true }],
  stopClock: ({ context: { clock }, clockTime }, use) => {
    async function stop(): Promise<void> {
      // A clock can be paused only at a time to come, and it runs until then.
      await clock.install({ time: Date.parse(clockTime) - HOUR_MS });
      await clock.pauseAt(clockTime);
    }
    let stopped: Promise<void> | undefined;
    return use(() => (stopped ??= stop()));
  },
  openCabinet: ({ page, stopClock }, use) =>
    use(async (url, element) => {
      const locator = typeof element === 'string' ? page.locator(element) : element;
      await stopClock();
      await replacePage(page, url, locator);
      return new Cabinet(locator).whenLoaded();
    }),
  openGame: ({ openCabinet }, use) =>
    use((id, query = 'seed=1') => openCabinet(`#/play/${id}?${query}`, `arcade-${id}`)),
  finger: ({ page }, use) => use(new Finger(page)),
  gamepad: ({ page }, use) => use(new SimulatedGamepad(page)),
  faults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      context.on('console', (message) => {
        // For a file that did not load, only the location says which.
        if (message.type() === 'error')
          faults.push(`${message.text()} (${message.location().url})`);
      });
      context.on('weberror', (fault) => faults.push(fault.error().stack || fault.error().message));
      await use(faults);
      expect(faults, 'The page had no errors').toEqual([]);
    },
    { auto: true },
  ],
});

/** A change of `#` loads no document, and a router keeps the last game up until the next is ready. */
async function replacePage(page: Page, url: string, game: Locator): Promise<void> {
  const [last] = await game.elementHandles();
  const lastUrl = page.url();
  const response = await page.goto(url);
  if (response || !last) return;
  if (page.url() === lastUrl) await page.reload();
  else await last.waitForElementState('hidden');
}
