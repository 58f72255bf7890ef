import type { Page } from '@playwright/test';
import { board, button, cards } from '../support/editor.js';
import { test } from '../support/test.js';
import { levelSet } from './samples.js';
import { stopwatch } from './stopwatch.js';

const LIBRARY = 'arcade-arkanoid-library';
const EDITOR = 'arcade-arkanoid-editor';

/** A set has most to show once it has been played through, which here would take days. */
async function clearEverySet(page: Page) {
  await page.goto('#/library');
  await page.locator('.shelf button').first().waitFor();
  const sets = await page
    .locator('.set')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.id));
  await page.evaluate(async (ids) => {
    const opening = indexedDB.open('lilypad-arcade');
    await new Promise((opened) => opening.addEventListener('success', opened));
    const transaction = opening.result.transaction('standings', 'readwrite');
    for (const set of ids)
      transaction.objectStore('standings').put({ game: 'arkanoid', set, best: 0, cleared: 1000 });
    await new Promise((written) => transaction.addEventListener('complete', written));
  }, sets);
  await page.reload();
}

async function playFromShelf(page: Page, time: Awaited<ReturnType<typeof stopwatch>>) {
  await clearEverySet(page);
  await time.click("Show a set's levels", page.locator('.shelf button'), [
    LIBRARY,
    'dialog[open] .levels .latest',
  ]);
  await time.click('Play the last', page.locator('.levels .latest'), [
    'arcade-arkanoid',
    '[part~=play-button]',
  ]);
  const cabinet = (name: string) => page.locator(`[part~=${name}-button]`);
  const playing = ['arcade-arkanoid', '.cabinet.playing'] as [string, string];
  await time.click('Start it', cabinet('play'), playing);
  await page.keyboard.press('p');
  await time.click('Restart it', cabinet('restart'), playing);
}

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
    await time.press('Search', () => page.keyboard.press('7'), [
      LIBRARY,
      '.set',
      /^(?!.*Your set)/s,
    ]);
    await time.press('Clear the search', () => page.keyboard.press('Backspace'), [
      LIBRARY,
      '.set',
      /Your set/,
    ]);
    await page.locator('.set').nth(count).waitFor();
    const last = await page.locator('.set').last().getAttribute('data-id');
    await time.load('Come back to the last set', `#/library?set=${last}`, [LIBRARY, '.set :focus']);
    await playFromShelf(page, time);
  });
}

for (const count of [100, 1000]) {
  test(`A set of ${count} levels`, async ({ page }) => {
    const time = await stopwatch(page);
    await page.goto('#/editor');
    const input = page.getByLabel('Import', { exact: true });
    await input.waitFor({ state: 'attached' });
    // Choosing a file takes a person longer than the editor takes to paint itself.
    await page.waitForTimeout(1000);
    const listed = (text: RegExp) =>
      [EDITOR, '.levels [aria-current=true]', text] as [string, string, RegExp];
    await time.press(
      'Import it in the editor',
      () => input.setInputFiles(levelSet(1, count)),
      listed(/1\. Level 1/),
    );
    await time.load('Open it', page.url(), listed(/1\. Level 1/));
    await time.click('Paint a brick', board(page), [EDITOR]);
    await time.press('Undo', () => page.keyboard.press('Control+z'), [EDITOR]);
    await time.click('Choose a level', cards(page).nth(4), listed(/5\. Level 5/));
    await time.click('Move it', button(page, 'Later'), listed(/6\. Level 5/));
    await time.click('Turn the page', button(page, 'Next'), listed(/10\./));
    await time.click('Export', button(page, 'Export'), [EDITOR]);
    await time.click('Test play', button(page, 'Test play'), [EDITOR, 'dialog[open]']);
    await playFromShelf(page, time);
  });
}
