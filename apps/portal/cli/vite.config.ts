import { defaultServerConditions, defineConfig } from 'vite';

/** Bundles the command into one file that needs nothing installed beside it. */
export default defineConfig({
  publicDir: false,
  ssr: {
    noExternal: true,
    resolve: { conditions: ['lilypad-source', ...defaultServerConditions] },
  },
  build: { ssr: 'cli/main.ts', outDir: 'dist-cli', target: 'node20' },
});
