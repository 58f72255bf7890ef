import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { PORTAL } from './site.js';

/** Waits for a game's first frame. Gives its time, and what the page had asked for by then. */
export async function firstLoad(page: Page, built = PORTAL) {
  const { markMs, names } = await page.evaluate(async () => {
    const markMs = await new Promise<number>((resolve) =>
      new PerformanceObserver((list) =>
        resolve(list.getEntriesByName('first-frame')[0].startTime),
      ).observe({ type: 'mark', buffered: true }),
    );
    const folder = new URL('.', location.href).href;
    const early = performance
      .getEntriesByType('resource')
      .filter(({ startTime }) => startTime < markMs);
    return { markMs, names: early.map(({ name }) => name.replace(folder, '')) };
  });
  // The browser fetches the icon when it likes, so it always counts.
  const files = [...new Set(['index.html', 'icon.svg', ...names])];
  const bytes = files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(`${built}/${file}`), { level: 9 }).length,
    0,
  );
  return { markMs, files, bytes };
}
