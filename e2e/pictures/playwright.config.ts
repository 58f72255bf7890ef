import { defineConfig } from '@playwright/test';
import tests from '../playwright.config.js';

export default defineConfig({
  ...tests,
  projects: [{ name: 'pictures', testMatch: ['pictures.ts', 'icons.ts'] }],
  outputDir: '../test-results',
  // A trace of every frame would take longer than the frames.
  use: { ...tests.use, trace: 'off' },
});
