import { defineConfig } from '@playwright/test';
import { launchOptions } from '../support/launch.js';

export default defineConfig({
  testMatch: '*.bench.ts',
  outputDir: '../test-results',
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 15_000 },
  reporter: './reporter.ts',
  use: {
    launchOptions: launchOptions(),
    actionTimeout: 30_000,
    viewport: { width: 800, height: 600 },
  },
});
