import { ensureChromium } from '@lilypad-arcade/playwright';
import { defineConfig } from '@playwright/test';

const PHONE_SPECS = '*.phone.spec.ts';
const DISABLED_FEATURES = [
  // Each new window would load these, which costs more than most tests do.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // Chromium reads only the last such list, so these are what matters of Playwright's own.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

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
      testIgnore: PHONE_SPECS,
      use: { viewport: { width: 1000, height: 700 } },
    },
    {
      name: 'phone',
      testMatch: PHONE_SPECS,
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
    trace: { mode: 'retain-on-failure', screenshots: false },
    launchOptions: {
      executablePath: ensureChromium(),
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-quic',
        `--disable-features=${DISABLED_FEATURES.join()}`,
      ],
    },
  },
});
