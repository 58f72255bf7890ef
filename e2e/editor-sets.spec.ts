import { addLevels, button, cards, exported, fillDisk, saved, type } from './support/editor.js';
import { expect, test } from './support/test.js';

test.beforeEach(({ page }) => page.goto('#/editor'));

test('a set is made, named, copied from, found by its address, and deleted once that is confirmed', async ({
  page,
}) => {
  await button(page, 'New set').click();
  await expect(page.getByLabel('What is this set called?')).toBeFocused();
  await page.keyboard.type('Reeds\n');
  await expect(page.getByRole('heading', { name: 'Reeds 0 levels' })).toBeVisible();
  await type(page, 'r');
  await button(page, 'Copy there').click();
  await expect(page.getByText('Copied “Level 1” to “Your set”.')).toBeVisible();
  await saved(page);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Reeds 1 level' })).toBeVisible();

  await button(page, 'Delete set').dblclick();
  await expect(button(page, 'Keep it')).toBeFocused();
  await page.keyboard.press('Escape');
  await button(page, 'Delete set').press('Enter');
  await button(page, 'Yes, delete it').press('Enter');
  await expect(page.getByRole('heading', { name: 'Your set 1 level' })).toBeVisible();
  await expect(page.getByLabel('Open set').getByRole('option')).toHaveText(['Your set']);
  await expect(page).toHaveURL(/#\/editor$/);
  await page.getByRole('main').getByRole('link', { name: 'Library' }).click();
  await expect(page).toHaveURL(/#\/library$/);
});

test('dropped files become sets, and leave the own set alone', async ({ page }) => {
  await type(page, 'r');
  const own = await exported(page);
  const dataTransfer = await page.evaluateHandle(() => {
    const files = new DataTransfer();
    for (const [name, text] of Object.entries({
      Dawn: 'Level: A\nG',
      Dusk: 'Level: B\n*',
      Junk: '?',
    }))
      files.items.add(new File([text], name));
    return files;
  });
  await page.dispatchEvent('main', 'dragenter', { dataTransfer });
  await expect(page.getByText('Drop level files')).toBeVisible();
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(cards(page)).toHaveText(['1. A']);
  await expect(page.getByText('Nothing was added from “Junk”.')).toBeVisible();
  await expect(page.getByLabel('Open set').getByRole('option')).toHaveText([
    'Your set',
    'Dawn',
    'Dusk',
  ]);
  await page.getByLabel('Open set').selectOption('Your set');
  await expect(cards(page)).toHaveText(['1. Level 1']);
  expect(await exported(page)).toBe(own);
});

test('an edit that is waiting outlasts the deletion of its set in another tab', async ({
  page,
  context,
}) => {
  await addLevels(page, 'AB');
  const other = await context.newPage();
  await other.goto(page.url());
  const freeDisk = await fillDisk(page);
  await type(page, 'b');
  await expect(page.getByText('Not saved')).toBeVisible();
  await button(other, 'Delete set').click();
  await button(other, 'Yes, delete it').press('Enter');
  await expect(cards(page)).toHaveText(['1. A']);
  await freeDisk();
  await type(page, 'ArrowRight', 'g');
  await saved(page);
  await page.reload();
  expect(await exported(page)).toBe('Level: A\nBG...........\n');
});
