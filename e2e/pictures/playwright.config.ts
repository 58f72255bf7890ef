import { defineConfig } from '@playwright/test';
import tests from '../playwright.config.js';

export default defineConfig(tests, { testMatch: 'pictures.ts', outputDir: '../test-results' });
