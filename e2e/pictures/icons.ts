import { readFile } from 'node:fs/promises';
import { test } from '@playwright/test';
import { ROOT } from '../support/site.js';

const PUBLIC = `${ROOT}apps/portal/public`;

/** Systems cut the last two to a shape of their own; a mask spares only a circle 80% wide. */
const ICONS = [
  { name: 'icon-192', pixels: 192, frog: '74%', corners: '22%' },
  { name: 'icon-512', pixels: 512, frog: '74%', corners: '22%' },
  { name: 'icon-maskable', pixels: 512, frog: '62%', corners: '0' },
  { name: 'apple-touch-icon', pixels: 180, frog: '72%', corners: '0' },
];

for (const { name, pixels, frog, corners } of ICONS) {
  test(name, async ({ page }) => {
    await page.setViewportSize({ width: pixels, height: pixels });
    await page.setContent(`
      <style>
        div { position: fixed; inset: 0; display: grid; place-items: center; }
        div { background: #151b33; border-radius: ${corners}; }
        svg { width: ${frog}; }
      </style>
      <div>${await readFile(`${PUBLIC}/icon.svg`, 'utf8')}</div>
    `);
    await page.screenshot({ path: `${PUBLIC}/${name}.png`, omitBackground: true });
  });
}
