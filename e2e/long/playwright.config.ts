import { defineConfig } from '@playwright/test';
import tests, { PHONE_SPECS } from '../playwright.config.js';

const [desktop, phone] = tests.projects!;

export default defineConfig({
  ...tests,
  outputDir: '../test-results',
  projects: [
    { ...desktop, testIgnore: PHONE_SPECS },
    { ...phone, testIgnore: [] },
  ],
});
