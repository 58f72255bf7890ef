import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** The endings of the files that are compressed. */
export const TEXT_FILES = ['html', 'js', 'css', 'svg', 'webmanifest'];

/** Writes a `.br` and a `.gz` beside each text file of the site, for a server to send in its place. */
export function precompress(): Plugin {
  return {
    name: 'arcade:precompress',
    apply: 'build',
    closeBundle: {
      // The service worker is written in this hook too.
      order: 'post',
      handler(error) {
        if (error) return;
        const { root, build } = this.environment.config;
        const folder = resolve(root, build.outDir);
        const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
        for (const name of names.filter((each) => TEXT_FILES.includes(extname(each).slice(1)))) {
          const path = resolve(folder, name);
          const content = readFileSync(path);
          writeFileSync(`${path}.br`, brotliCompressSync(content));
          writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }));
        }
      },
    },
  };
}
