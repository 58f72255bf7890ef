import { defineConfig } from '@playwright/test';
import { ensureChromium } from './support/browser.js';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: 'test-results',
  snapshotPathTemplate: '../docs/{arg}{ext}',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1000, height: 700 },
    trace: { mode: 'retain-on-failure', screenshots: false },
    launchOptions: {
      executablePath: ensureChromium(),
      args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
    },
  },
});
