import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  // Relative links let the site live under any path.
  base: './',
  // Workspace packages are read as source, so an edit in any of them reloads the page.
  resolve: { conditions: ['lilypad-source', ...defaultClientConditions] },
  build: { modulePreload: { polyfill: false } },
});
