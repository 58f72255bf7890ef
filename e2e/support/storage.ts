import type { Page } from '@playwright/test';
import { build, type Rollup } from 'vite';
import { read } from './packages.js';
import { ROOT } from './site.js';

export const fixture = (name: string) => read(`packages/storage/fixtures/${name}.json`);

/** Chooses a file on the settings page. */
export async function importBackup(page: Page, text: string) {
  await page.goto('#/settings');
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import backup' }).click();
  await (
    await choosing
  ).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

/** The storage package as a script that defines `storage`. */
export async function storageScript() {
  const entry = `${ROOT}packages/storage/src/index.ts`;
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'storage', formats: ['iife'] } },
  })) as Rollup.RollupOutput[];
  return output[0].code;
}
