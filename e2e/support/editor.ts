import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect } from './test.js';

export const board = (page: Page) => page.getByRole('application', { name: 'Board' });
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const cards = (page: Page) => page.getByRole('list', { name: 'Levels' }).getByRole('button');
export const upload = (page: Page, text: string) =>
  page
    .getByLabel('Import', { exact: true })
    .setInputFiles({ name: 'set.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });

export async function cell(page: Page, row: number, column: number) {
  await board(page).scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await board(page).boundingBox())!;
  return { x: x + ((column + 0.5) * width) / 13, y: y + ((row + 0.5) * height) / 18 };
}

export async function type(page: Page, ...keys: string[]) {
  await board(page).focus();
  for (const key of keys) await page.keyboard.press(key);
}

export async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

export const exported = (page: Page) => download(page, 'Export');
export const saved = (page: Page) => expect(page.getByText('Saved', { exact: true })).toBeVisible();

export async function addLevels(page: Page, names: string) {
  await upload(page, names.replace(/./g, 'Level: $&\nR............\n'));
  await expect(page.getByText(`Added 1 set with ${names.length} levels`)).toBeVisible();
  await expect(cards(page).first()).toContainText(`1. ${names[0]}`);
}

/** Makes every write fail until the returned function is called. */
export async function fillDisk(page: Page) {
  await page.evaluate(`{
    const { put } = IDBObjectStore.prototype;
    window.freeDisk = () => void (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => { throw new DOMException('Raw.', 'QuotaExceededError'); };
  }`);
  return () => page.evaluate('freeDisk()');
}
