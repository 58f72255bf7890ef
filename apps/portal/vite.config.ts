import { defaultClientConditions, defineConfig } from 'vite';
import { BUILD_TARGET } from '../../oldest-browsers.js';
import { contentSecurityPolicy } from './build/content-security-policy.js';
import { inlineShell } from './build/inline-shell.js';
import { installable } from './build/installable.js';
import { minifyTemplates } from './build/minify-templates.js';
import { precompress } from './build/precompress.js';
import { quickStart } from './build/quick-start.js';

export default defineConfig({
  // Relative links let the site live under any path.
  base: './',
  build: { target: BUILD_TARGET },
  // Workspace packages are read as source, so an edit in any of them reloads the page.
  resolve: { conditions: ['lilypad-source', ...defaultClientConditions] },
  plugins: [
    minifyTemplates(),
    quickStart(),
    inlineShell(),
    installable(),
    contentSecurityPolicy(),
    precompress(),
  ],
});
