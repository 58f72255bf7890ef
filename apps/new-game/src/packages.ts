import { execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A package, and the path of its packed file. */
export interface Tarball {
  name: string;
  path: string;
}

/** Builds and packs every package of a clone. */
export function packPackages(clone: string): Tarball[] {
  execSync('pnpm pack:packages', { cwd: clone, stdio: 'pipe', encoding: 'utf8' });
  return readdirSync(join(clone, 'packages'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((folder) => {
      const manifest = readFileSync(join(clone, 'packages', folder.name, 'package.json'), 'utf8');
      const { name, version } = JSON.parse(manifest) as { name: string; version: string };
      const file = `${name.slice(1).replace('/', '-')}-${version}.tgz`;
      return { name, path: join(clone, 'tarballs', file) };
    });
}
