import { basename } from 'node:path';
import { defineConfig } from 'vite';
import { BUILD_TARGET } from './oldest-browsers.js';
import { languageFiles } from './scripts/standalone/language-files.js';

const NAME = `arcade-${basename(process.cwd())}`;

/**
 * Run in a game's folder: bundles the game into one file for a script tag. With no `import` or
 * `export` it runs as a module, and also as a classic script where modules cannot load. Each language
 * but English is a file beside it.
 */
export default defineConfig({
  plugins: [languageFiles(NAME)],
  build: {
    target: BUILD_TARGET,
    emptyOutDir: false,
    sourcemap: true,
    lib: {
      entry: 'dist/define.js',
      formats: ['iife'],
      // Vite asks for the name of a global, which is never made: no export is kept.
      name: 'unused',
      fileName: () => `${NAME}.js`,
    },
    rolldownOptions: {
      preserveEntrySignatures: false,
      // Assets are named by `import.meta.url`, which a classic script lacks.
      transform: { define: { 'import.meta.url': 'document.baseURI' } },
      // A classic script is read in its page's encoding, unless it begins with a byte order mark.
      output: { strict: true, postBanner: '\uFEFF' },
    },
  },
});
