import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { emptyFolder, run } from './shell.js';
import { ROOT } from './site.js';

/** A new repository that holds the project as it is now, with nothing installed or built. */
export function freshClone() {
  const clone = emptyFolder();
  const files = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter((name) => name && existsSync(ROOT + name))) {
    cpSync(ROOT + file, join(clone, file));
  }
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  run(clone, 'git', 'init');
  run(clone, 'git', 'add', '.');
  run(clone, 'git', ...author, 'commit', '--no-gpg-sign', '-qm', 'Test');
  return clone;
}
