import { expect, test } from './support/test.js';

for (const [browser, script] of [
  ['Chrome', 'CSS.supports = (condition) => !condition.includes("color-mix")'],
  ['Firefox', 'delete Intl.Segmenter'],
  ['Safari', 'delete Document.prototype.adoptedStyleSheets'],
]) {
  test(`a ${browser} that is too old gets one sentence, and none of the arcade runs`, async ({
    page,
  }) => {
    await page.addInitScript(script);
    await page.goto('#/play/arkanoid', { waitUntil: 'commit' });
    await expect.poll(() => page.evaluate('document.readyState')).toBe('complete');
    await expect(page.locator('body')).toHaveText('Lilypad Arcade needs a newer browser.');
    await expect(page.locator('script[type=module]')).toHaveCount(0);
  });
}
