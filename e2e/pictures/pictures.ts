import { ROOT } from '../support/site.js';
import { expect, test } from '../support/test.js';

const save = (name: string) => ({ path: `${ROOT}docs/pictures/${name}.jpg`, quality: 88 });

test.use({ viewport: { width: 1440, height: 900 } });

test('the hall', async ({ page, stopClock }) => {
  await stopClock();
  await page.goto('');
  await expect(page.getByRole('link', { name: 'Arkanoid' })).toBeVisible();
  await page.clock.runFor(100);
  await expect(page.getByText('No score yet')).toHaveCount(3);
  await expect(page.locator('canvas.on')).toHaveCount(3);
  await page.clock.runFor(4200);
  await page.screenshot(save('hall'));
});
