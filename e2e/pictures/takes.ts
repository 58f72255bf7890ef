import type { Page } from '@playwright/test';
import { expect } from '../support/test.js';

/** Gives particles the same chances on every take. */
export async function seedDecoration(page: Page): Promise<void> {
  await page.evaluate(() => {
    let seed = 1;
    Math.random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  });
}

/** Opens the hall with the same three demos on every take. The clock must be stopped. */
export async function openHall(page: Page): Promise<void> {
  // Each demo draws its seed as it arrives, and they arrive in any order.
  await page.addInitScript(() => (Math.random = () => 0.25));
  await page.goto('');
  await expect(page.getByRole('link', { name: 'Arkanoid' })).toBeVisible();
  await page.clock.runFor(100);
  await expect(page.getByText('No score yet')).toHaveCount(3);
  await expect(page.locator('canvas.on')).toHaveCount(3);
  await page.waitForLoadState('networkidle');
  await seedDecoration(page);
}
