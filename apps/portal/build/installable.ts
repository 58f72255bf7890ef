import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const NIGHT = '#0b0f1e';

/** Writes the manifest, and a service worker that keeps a copy of the whole site. */
export function installable(): Plugin[] {
  return VitePWA({
    // `src/offline.ts` registers the worker, and decides when a new one may take over.
    injectRegister: false,
    registerType: 'prompt',
    manifest: {
      name: 'Lilypad Arcade',
      short_name: 'Lilypad',
      description: 'Hop the traffic, cross the river, break the wall.',
      categories: ['games'],
      start_url: './',
      scope: './',
      display: 'standalone',
      background_color: NIGHT,
      theme_color: NIGHT,
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,svg}'],
      ignoreURLParametersMatching: [/^/],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      // Either of these would reach into folders below this one, where another site may live:
      // the first would answer for its pages, and the second would delete its cache.
      navigateFallback: null,
      cleanupOutdatedCaches: false,
    },
  });
}
