import { ensureChromium } from '@lilypad-arcade/playwright';
import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  // Vite finds a free port, and the address that it prints becomes the tests' `baseURL`.
  webServer: {
    command: 'npx vite preview --host 127.0.0.1',
    env: { NO_COLOR: '1', FORCE_COLOR: '0' },
    wait: { stdout: /(?<playwright_test_base_url>http:\S+)/ },
  },
  use: { launchOptions: { executablePath: ensureChromium() }, trace: 'retain-on-failure' },
});
