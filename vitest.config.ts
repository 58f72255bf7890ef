import { defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';

const ALL = ['{packages,apps}/*/{src,cli}/**/*.test.ts', 'scripts/**/*.test.ts'];
/** These use PostgreSQL in place of SQLite where `$TEST_POSTGRES_URL` is set. */
const WITH_DATABASE = ['packages/server/src/**/*.test.ts', 'apps/portal/cli/**/*.test.ts'];

export default defineConfig(({ mode }) => {
  if (mode === 'postgres' && !process.env.TEST_POSTGRES_URL) {
    throw new Error('Set $TEST_POSTGRES_URL to a postgres:// address, or run under .ci/postgres.');
  }
  return {
    // Tests run on the source of every workspace package, so they need no build.
    ssr: { resolve: { conditions: ['lilypad-source', ...defaultServerConditions] } },
    test: {
      include: mode === 'postgres' ? WITH_DATABASE : ALL,
      // The default leaves one core idle, which is half of two.
      maxWorkers: '100%',
      execArgv: [
        '--import',
        new URL('packages/server/scripts/source-threads.js', import.meta.url).href,
      ],
      // Only guards against hangs: bots play whole games here, also on slow machines.
      testTimeout: 120_000,
      hookTimeout: 120_000,
    },
  };
});
