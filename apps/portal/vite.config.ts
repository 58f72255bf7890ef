import { defaultClientConditions, defineConfig } from 'vite';
import { contentSecurityPolicy } from './build/content-security-policy.js';
import { installable } from './build/installable.js';

export default defineConfig({
  // Relative links let the site live under any path.
  base: './',
  // Workspace packages are read as source, so an edit in any of them reloads the page.
  resolve: { conditions: ['lilypad-source', ...defaultClientConditions] },
  plugins: [installable(), contentSecurityPolicy()],
  build: { modulePreload: { polyfill: false } },
});
