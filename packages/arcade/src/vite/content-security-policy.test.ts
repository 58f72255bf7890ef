import { createHash } from 'node:crypto';
import { mkdtemp, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, type Plugin } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { contentSecurityPolicy } from './content-security-policy.js';

test('an inline script from a later plugin is allowed by its hash, and a score server by its origin', async () => {
  const root = await realpath(await mkdtemp(join(tmpdir(), 'lilypad-policy-')));
  onTestFinished(() => rm(root, { recursive: true }));
  await writeFile(join(root, 'index.html'), '<head><meta charset="utf-8" /></head>');
  const code = 'console.log(1 < 2);\n';
  const later: Plugin = {
    name: 'later',
    enforce: 'post',
    transformIndexHtml: {
      order: 'post',
      handler: () => [{ tag: 'script', children: code, injectTo: 'head' }],
    },
  };
  await build({
    root,
    logLevel: 'silent',
    plugins: [contentSecurityPolicy('https://scores.example.org/hall/'), later],
  });

  const page = await readFile(join(root, 'dist/index.html'), 'utf8');
  const hash = createHash('sha256').update(code).digest('base64');
  expect(page).toContain(`<script>${code}</script>`);
  expect(page.split('<script>')[0]).toContain(`script-src 'self' 'sha256-${hash}';`);
  expect(page).toContain("connect-src 'self' data: blob: https://scores.example.org;");
});
