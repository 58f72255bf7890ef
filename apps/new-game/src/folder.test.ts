import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { checkFolder } from './folder.js';

const home = mkdtempSync(join(tmpdir(), 'lilypad-'));
const clone = join(home, 'clone');
for (const folder of ['clone', 'empty', 'used']) mkdirSync(join(home, folder));
writeFileSync(join(home, 'used/.hidden'), '');
symlinkSync(clone, join(home, 'shortcut'), 'junction');
afterAll(() => rmSync(home, { recursive: true }));

test.each(['empty', 'new', 'new/and/deep', 'clone-2', 'used/new'])('%s is accepted', (path) => {
  expect(() => checkFolder(join(home, path), `${clone}/`)).not.toThrow();
});

test.each([
  ['used', 'is not empty: it holds .hidden'],
  ['used/.hidden', '.hidden is a file'],
  ['used/.hidden/game', '.hidden is a file'],
  ['clone', 'is inside this clone'],
  ['clone/apps/game', 'is inside this clone'],
  ['shortcut/game', 'is inside this clone'],
])('%s is refused', (path, cause) => {
  expect(() => checkFolder(join(home, path), `${clone}/`)).toThrow(cause);
});
