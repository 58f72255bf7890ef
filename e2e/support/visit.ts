import type { Page } from '@playwright/test';

/**
 * Goes to a route of the portal and waits for the last page to leave. That page stays up until the
 * next is ready, and may show the very text that a test goes on to look for.
 */
export async function visit(page: Page, route: string) {
  const [lastPage] = await page.locator('main').elementHandles();
  await page.goto(route);
  await lastPage?.waitForElementState('hidden');
}
