import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  base: './',
  // Workspace packages are read as source, so an edit in any of them reloads the page.
  resolve: { conditions: ['lilypad-source', ...defaultClientConditions] },
});
