import { defineConfig } from '@playwright/test';
import tests from '../playwright.config.js';

export default defineConfig({
  testMatch: '*.bench.ts',
  outputDir: '../test-results',
  workers: 1,
  timeout: 600_000,
  reporter: './reporter.ts',
  use: {
    ...tests.use,
    trace: 'off',
    actionTimeout: 30_000,
    serviceWorkers: 'allow',
    viewport: { width: 800, height: 600 },
  },
});
