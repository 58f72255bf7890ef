import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';
import type { CheckedConfig } from './check-config.js';
import { logoFileOf } from './icons.js';
import { BUILD_TARGET } from './oldest-browsers.js';
import { MAIN_SCRIPT, pageOf } from './page.js';

const SITE_MODULE = 'virtual:arcade/site';

/** Supplies the page, its code and the arcade's own words, none of which is a file of the project. */
export function site(config: CheckedConfig): Plugin {
  const { name, footer, notFound, logo } = config;
  let pageFile: string;
  return {
    name: 'arcade:site',
    enforce: 'pre',
    config: ({ base, build }, { isPreview }) => ({
      appType: isPreview ? 'mpa' : 'custom',
      // Relative links let the site live under any path.
      base: base ?? './',
      // Storage takes its default name from it, so no game has to be told.
      define: { __ARCADE_ID__: JSON.stringify(config.id) },
      build: {
        target: build?.target ?? BUILD_TARGET,
        // An image or a sample inside a game's chunk would hold up its first frame.
        assetsInlineLimit: build?.assetsInlineLimit ?? 0,
      },
    }),
    configResolved({ root }) {
      pageFile = normalizePath(join(root, 'index.html'));
    },
    resolveId(id) {
      if (id === MAIN_SCRIPT) return this.resolve('#main', fileURLToPath(import.meta.url));
      if (id === SITE_MODULE) return `\0${id}`;
      return normalizePath(id) === pageFile ? pageFile : undefined;
    },
    load(id) {
      if (id === pageFile) return pageOf(config);
      if (id !== `\0${SITE_MODULE}`) return undefined;
      return `export const SITE = ${JSON.stringify({ name, footer, notFound, logo: logoFileOf(logo) })};`;
    },
    configureServer: (server) => () =>
      server.middlewares.use((request, response, next) => {
        if (!/^\/(?:index\.html)?(?:\?|$)/.test(request.url ?? '')) return next();
        server
          .transformIndexHtml('/index.html', pageOf(config))
          .then((page) => response.setHeader('Content-Type', 'text/html').end(page), next);
      }),
  };
}
