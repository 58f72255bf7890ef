import { readFileSync, rmSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { emptyFolder, writeFiles } from '../support/shell.js';
import { PORTAL, ROOT, serveFolders } from '../support/site.js';
import type { Driver } from './driver.js';
import { launchFirefox } from './firefox.js';
import { launchWebKit } from './webkit.js';

/** Runs first in the page, since WebKit's driver reports no errors. Its list outlasts a reload. */
function watchForFaults() {
  sessionStorage.faults ??= '';
  const note = (fault: unknown) => (sessionStorage.faults += `${String(fault)}\n`);
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => note(violatedDirective));
  // The arcade warns of a failure that it has caught, such as code that did not load.
  console.error = console.warn = (...parts) => note(parts.join(' '));
}

interface Fixtures {
  /** Opens a route of the portal, with empty storage. Any fault in the page fails the test. */
  open: (route: string) => Promise<unknown>;
}

interface WorkerFixtures {
  driver: Driver;
  /** Serves the watched portal and the built packages on a port that no earlier test had. */
  newOrigin: () => Promise<string>;
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  driver: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use, { project }) => {
      const driver = await (project.name === 'firefox' ? launchFirefox() : launchWebKit());
      await use(driver);
      await driver.close();
    },
    { scope: 'worker' },
  ],
  newOrigin: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const folder = emptyFolder();
      const page = readFileSync(`${PORTAL}/index.html`, 'utf8');
      writeFiles(folder, {
        'index.html': page.replace('<script', '<script src="watch.js"></script><script'),
        'watch.js': `(${String(watchForFaults)})()`,
      });
      const closers: (() => void)[] = [];
      await use(async () => {
        const site = await serveFolders(folder, PORTAL, `${ROOT}packages`);
        closers.push(() => site.close());
        return site.url;
      });
      for (const close of closers) close();
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
  open: async ({ driver, newOrigin }, use) => {
    const url = await newOrigin();
    await use((route) => driver.goto(`${url}#/${route}`));
    expect(await driver.evaluate(() => sessionStorage.faults)).toBe('');
  },
});
