import { defaultClientConditions, defineConfig } from 'vite';
import { BUILD_TARGET } from '../../oldest-browsers.js';

export default defineConfig({
  base: './',
  build: { target: BUILD_TARGET },
  // Workspace packages are read as source, so an edit in any of them reloads the page.
  resolve: { conditions: ['lilypad-source', ...defaultClientConditions] },
});
