import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './site.js';

export const read = (path: string) => readFileSync(`${ROOT}${path}`, 'utf8');

export const PACKAGES = readdirSync(`${ROOT}packages`).sort();

/** Every entry point of every library, by the name under which it is imported. Data files are none. */
export const ENTRY_POINTS = PACKAGES.flatMap((folder) => {
  const { name, exports } = JSON.parse(read(`packages/${folder}/package.json`));
  const inPackage = (path: string) => join(ROOT, 'packages', folder, path);
  return Object.entries<{ types?: string; default?: string }>(exports).flatMap(([path, files]) =>
    files.types
      ? {
          folder,
          specifier: `${name}${path.slice(1)}`,
          declarations: inPackage(files.types),
          code: files.default && inPackage(files.default),
        }
      : [],
  );
});

/** The fenced code of a Markdown file, each with the file name that stands above it, if any. */
export function codeBlocks(path: string) {
  return [...read(path).matchAll(/^(?:`([^`\n]+)`\n\n)?```(\w+)\n(.*?)^```$/gms)].map(
    ([, file, language, code]) => ({ file, language, code }),
  );
}
