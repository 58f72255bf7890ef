import { defaultServerConditions, defineConfig } from 'vite';
import manifest from '../../../package.json' with { type: 'json' };

/** Bundles the command, which then needs only the root package's dependencies beside it. */
export default defineConfig({
  publicDir: false,
  ssr: {
    noExternal: true,
    // These load files of their own: a native binary, and a thread's script.
    external: Object.keys(manifest.dependencies),
    resolve: { conditions: ['lilypad-source', ...defaultServerConditions] },
  },
  build: {
    ssr: true,
    outDir: 'dist-cli',
    target: 'node20',
    // The server looks for worker.js beside its own code.
    assetsDir: '',
    rolldownOptions: {
      input: {
        main: 'cli/main.ts',
        rules: 'cli/rules.ts',
        worker: '@lilypad-arcade/server/worker',
      },
    },
  },
});
