import { defaultClientConditions, defineConfig } from 'vite';
import { contentSecurityPolicy } from './build/content-security-policy.js';
import { inlineShell } from './build/inline-shell.js';
import { installable } from './build/installable.js';
import { minifyStyles } from './build/minify-styles.js';
import { precompress } from './build/precompress.js';
import { quickStart } from './build/quick-start.js';

export default defineConfig({
  // Relative links let the site live under any path.
  base: './',
  // Workspace packages are read as source, so an edit in any of them reloads the page.
  resolve: { conditions: ['lilypad-source', ...defaultClientConditions] },
  plugins: [
    minifyStyles(),
    quickStart(),
    inlineShell(),
    installable(),
    contentSecurityPolicy(),
    precompress(),
  ],
});
