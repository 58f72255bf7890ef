import { defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Tests run on the source of every workspace package, so they need no build.
  ssr: { resolve: { conditions: ['lilypad-source', ...defaultServerConditions] } },
  test: {
    include: ['{packages,apps}/*/{src,cli}/**/*.test.ts', 'scripts/**/*.test.ts'],
    execArgv: [
      '--import',
      new URL('packages/server/scripts/source-threads.js', import.meta.url).href,
    ],
    // Only a guard against hangs: bots play whole games here, also on slow machines.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
