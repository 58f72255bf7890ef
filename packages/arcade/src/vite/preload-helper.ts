import type { Plugin } from 'vite';

const VITE_EXPORT = 'export const __vitePreload =';

/** Vite calls it for each `import()`, with the files that the chunk needs. */
const HELPER = `export function __vitePreload(load, files = [], base = location.href) {
  const links = files.map((file) => Object.assign(document.createElement("link"), { rel: "modulepreload", href: new URL(file, base) }));
  document.head.append(...links);
  return load().finally(() => links.forEach((link) => link.remove()));
}`;

/**
 * Replaces Vite's helper for preloading, which would be 2 % of a first frame's bytes. Most of it loads
 * the style sheets of chunks, so any CSS files become one sheet that the page links to.
 */
export function preloadHelper(): Plugin {
  return {
    name: 'arcade:preload-helper',
    apply: 'build',
    config: () => ({ build: { cssCodeSplit: false } }),
    transform: {
      // A version of Vite that writes it otherwise keeps its own.
      filter: { id: /vite\/preload-helper/, code: VITE_EXPORT },
      handler: (code) => ({
        code: `${HELPER}${code.replace(VITE_EXPORT, 'const unused =')}`,
        map: null,
      }),
    },
  };
}
