import { button, cards, cell } from '../support/editor.js';
import { test } from '../support/test.js';
import { levelSet } from './samples.js';
import { stopwatch } from './stopwatch.js';

const LIBRARY = 'arcade-arkanoid-library';
const EDITOR = 'arcade-arkanoid-editor';

// LBreakout comes with 24 sets, of 20 levels on average.
for (const count of [24, 240]) {
  test(`A library of ${count} sets`, async ({ page }) => {
    const time = await stopwatch(page);
    const files = Array.from({ length: count }, (_, seed) => levelSet(seed, 20));
    const shelf = [LIBRARY, '.tally', RegExp(`${count + 1} sets`)] as const;
    await page.goto('#/library');
    await button(page, 'Import level files').waitFor();
    await time.press('Import them', () => page.locator('[type=file]').setInputFiles(files), [
      ...shelf,
    ]);
    await time.load('Open it', '#/library', [...shelf]);
    const search = page.locator('.bar input:not([type])');
    await search.focus();
    await time.press('Search', () => page.keyboard.press('7'), [LIBRARY]);
    await time.press('Clear the search', () => page.keyboard.press('Backspace'), [LIBRARY]);
    const open = () => page.locator('.shelf button').first().click();
    await time.press("Show a set's levels", open, [LIBRARY, 'dialog[open]']);
    const play = () => page.locator('.levels a').click();
    await time.press('Play one', play, ['arcade-arkanoid', '[part~=play-button]']);
  });
}

for (const count of [100, 1000]) {
  test(`A set of ${count} levels`, async ({ page }) => {
    const time = await stopwatch(page);
    await page.goto('#/editor');
    const input = page.getByLabel('Import', { exact: true });
    await input.waitFor({ state: 'attached' });
    const listed = (text: RegExp) =>
      [EDITOR, '.levels [aria-current=true]', text] as [string, string, RegExp];
    await time.press(
      'Import it in the editor',
      () => input.setInputFiles(levelSet(1, count)),
      listed(/1\. Level 1/),
    );
    await time.load('Open it', page.url(), listed(/1\. Level 1/));
    const { x, y } = await cell(page, 14, 3);
    await time.press('Paint a brick', () => page.mouse.click(x, y), [EDITOR]);
    await time.press('Undo', () => page.keyboard.press('Control+z'), [EDITOR]);
    const card = cards(page).nth(4);
    await card.hover();
    await time.press('Choose a level', () => card.click(), listed(/5\. Level 5/));
    await time.press('Move it', () => button(page, 'Later').click(), listed(/6\. Level 5/));
    await time.press('Turn the page', () => button(page, 'Next').click(), listed(/10\./));
    await time.press('Export', () => button(page, 'Export').click(), [EDITOR]);
    await time.press('Test play', () => button(page, 'Test play').click(), [
      EDITOR,
      'dialog[open]',
    ]);
    await page.goto('#/library');
    const open = () => page.locator('.shelf button').first().click();
    await page.locator('.shelf button').waitFor();
    await time.press('Show it in the library', open, [LIBRARY, 'dialog[open]']);
    const play = () => page.locator('.levels a').click();
    await time.press('Play it', play, ['arcade-arkanoid', '[part~=play-button]']);
  });
}
