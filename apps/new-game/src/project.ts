import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { namesFor, PLACEHOLDER } from './names.js';
import type { Tarball } from './packages.js';

const TEMPLATE = fileURLToPath(new URL('../template', import.meta.url));
/** It makes the template read the packages' source while it is in this workspace. */
const WORKSPACE_ONLY = /^.*"customConditions".*\r?\n/m;

/** Writes the template into a folder, under that folder's name, with the packages that it installs. */
export function writeProject(folder: string, tarballs: readonly Tarball[]): void {
  const { id, title } = namesFor(basename(folder));
  const placeholders = new RegExp(`${PLACEHOLDER.id}|${PLACEHOLDER.title}`, 'g');
  for (const file of readdirSync(TEMPLATE, { recursive: true, encoding: 'utf8' })) {
    if (statSync(join(TEMPLATE, file)).isDirectory()) continue;
    const text = readFileSync(join(TEMPLATE, file), 'utf8')
      .replace(placeholders, (found) => (found === PLACEHOLDER.id ? id : title))
      .replace(WORKSPACE_ONLY, '');
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }

  const dependencies: Record<string, string> = {};
  for (const { name, path } of tarballs) {
    const file = `vendor/${basename(path)}`;
    cpSync(path, join(folder, file));
    dependencies[name] = `file:${file}`;
  }
  const manifest = join(folder, 'package.json');
  const fields = JSON.parse(readFileSync(manifest, 'utf8')) as object;
  writeFileSync(manifest, `${JSON.stringify({ ...fields, dependencies }, null, 2)}\n`);
}
