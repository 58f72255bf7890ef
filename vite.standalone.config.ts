import { basename } from 'node:path';
import { defineConfig } from 'vite';
import { BUILD_TARGET } from './oldest-browsers.js';

/** Run in a game's folder: bundles the game into one module that a script tag can load. */
export default defineConfig({
  build: {
    target: BUILD_TARGET,
    emptyOutDir: false,
    sourcemap: true,
    lib: {
      entry: 'dist/define.js',
      formats: ['es'],
      fileName: `arcade-${basename(process.cwd())}`,
    },
    rolldownOptions: { output: { codeSplitting: false, minify: true } },
  },
});
