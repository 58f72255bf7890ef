import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import type { CheckedConfig } from './check-config.js';
import { APP_ICONS } from './icons.js';
import { languageWorker, localeFiles } from './language-worker.js';
import { TEXT_FILES } from './precompress.js';

/** Writes the manifest, and a service worker that keeps a copy of the site, in the player's language. */
export function installable({
  name,
  shortName = name,
  description,
  theme,
}: CheckedConfig): Plugin[] {
  let hashed: string[] = [];
  /** What is not kept for everyone. */
  let leftOut: string[] = [];
  // The script's name is known only once the bundle is, which is before the worker is written.
  const importScripts: string[] = [];
  const noteFiles: Plugin = {
    name: 'arcade:offline-files',
    generateBundle(_options, bundle) {
      const files = localeFiles(bundle);
      const source = languageWorker(files);
      const script = this.getFileName(
        this.emitFile({ type: 'asset', name: 'language-worker.js', source }),
      );
      importScripts[0] = script;
      leftOut = [script, ...Object.keys(files)];
    },
    writeBundle(_options, bundle) {
      hashed = Object.keys(bundle).filter((name) => name.startsWith('assets/'));
    },
  };
  const worker = VitePWA({
    // `offline.ts` registers the worker, and decides when a new one may take over.
    injectRegister: false,
    registerType: 'prompt',
    includeManifestIcons: false,
    manifest: {
      name,
      short_name: shortName,
      description,
      categories: ['games'],
      start_url: './',
      scope: './',
      display: 'standalone',
      background_color: theme.background,
      theme_color: theme.background,
      icons: APP_ICONS.map(({ file, pixels, purpose }) => ({
        src: file,
        sizes: `${pixels}x${pixels}`,
        type: 'image/png',
        purpose,
      })),
    },
    workbox: {
      globPatterns: ['**/*'],
      // The plugin lists the manifest by itself.
      globIgnores: ['manifest.webmanifest', `**/*.{${TEXT_FILES.join()}}.{br,gz}`],
      maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
      // A hashed name needs no revision. By default all of `assets/` is taken to have one, and a file
      // from `public/assets` would never be fetched again.
      dontCacheBustURLsMatching: /^$/,
      manifestTransforms: [
        (files) => ({
          manifest: files
            .filter(({ url }) => !leftOut.includes(url))
            .map((file) => (hashed.includes(file.url) ? { ...file, revision: null } : file)),
        }),
      ],
      ignoreURLParametersMatching: [/^/],
      importScripts,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      // Either of these would reach into folders below this one, where another site may live:
      // the first would answer for its pages, and the second would delete its cache.
      navigateFallback: null,
      cleanupOutdatedCaches: false,
    },
  });
  // Its `buildEnd` throws a failed build's error again, and a worker is then written into the old site.
  return [noteFiles, ...worker.map((plugin) => ({ ...plugin, buildEnd: undefined }))];
}
