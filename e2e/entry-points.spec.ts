import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { ROOT } from './support/site.js';

for (const folder of readdirSync(`${ROOT}packages`)) {
  test(`every entry point of ${folder} imports in bare Node`, () => {
    const { name, exports } = JSON.parse(
      readFileSync(`${ROOT}packages/${folder}/package.json`, 'utf8'),
    );
    const imports = Object.keys(exports).map((path) => `await import('${name}${path.slice(1)}');`);
    const script = `${imports.join('')} console.log('imported');`;
    const output = execFileSync(process.execPath, ['--input-type=module', '--eval', script], {
      cwd: `${ROOT}e2e`,
      encoding: 'utf8',
    });
    expect(output.trim()).toBe('imported');
  });
}
