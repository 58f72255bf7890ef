import { defineConfig } from '@playwright/test';
import tests from '../playwright.config.js';

export default defineConfig({
  ...tests,
  projects: [{ name: 'pictures', testMatch: ['pictures.ts', 'icons.ts'] }],
  outputDir: '../test-results',
});
