import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/launch.js';

export const PHONE_SPECS = '*.phone.spec.ts';
/** They have a configuration of their own. */
const LONG_SPECS = /e2e[\\/]long[\\/]/;
const showsWindow = process.argv.some((flag) => /^--(headed|debug|ui)$/.test(flag));

export default defineConfig({
  outputDir: 'test-results',
  snapshotPathTemplate: '../docs/{arg}{ext}',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  // A test often waits for a frame or a reply, so two cores have room for a third.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  projects: [
    {
      name: 'desktop',
      testMatch: '*.spec.ts',
      testIgnore: [PHONE_SPECS, LONG_SPECS],
    },
    {
      name: 'phone',
      testMatch: PHONE_SPECS,
      testIgnore: LONG_SPECS,
      use: {
        viewport: { width: 390, height: 844 },
        hasTouch: true,
        isMobile: true,
        deviceScaleFactor: 2,
      },
    },
  ],
  use: {
    // A worker would answer requests that a test means to watch or to break.
    serviceWorkers: 'block',
    // Tracing adds a fifth to every test. Elsewhere, a failed one is run again with `--trace on`.
    trace: process.env.GITHUB_ACTIONS ? { mode: 'retain-on-failure', screenshots: false } : 'off',
    viewport: { width: 1000, height: 700 },
    launchOptions: launchOptions({ headless: !showsWindow && !process.env.PWDEBUG }),
  },
});
